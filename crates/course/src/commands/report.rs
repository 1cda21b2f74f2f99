use std::io::{self, Write};

use anstream::adapter::strip_str;
use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::gradescope::{self, Visibility};
use checker::marking::{self, CheckedAnswer};
use checker::progress::Progress;
use checker::syllabus::Syllabus;
use checker::{naming, plan};
use lesson_kit::exercise::Exercise;
use quick_xml::Writer;
use quick_xml::escape::partial_escape;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde::Serialize;

use crate::output::Output;

const JUNIT_START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites";

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Format {
    Json,
    Junit,
    Gradescope,
}

#[derive(Serialize)]
struct JsonReport {
    passed: usize,
    total: usize,
    exercises: Vec<ExerciseResult>,
    plan: Vec<plan::PlanEntry>,
}

#[derive(Serialize)]
struct ExerciseResult {
    id: &'static str,
    file: String,
    status: Progress,
    calls_library: bool,
    message: String,
}

pub(crate) fn run(
    syllabus: &Syllabus,
    format: Format,
    names: &[String],
    output: &Output,
) -> Result<Exit, Error> {
    let chosen =
        names.iter().map(|name| naming::select(syllabus, name)).collect::<Result<Vec<_>, _>>()?;
    let is_chosen = |id| names.is_empty() || chosen.iter().flatten().any(|it| it.id == id);
    let checkout = Checkout::find(syllabus)?;
    let exercises: Vec<_> = checkout.exercises().filter(|it| is_chosen(it.id)).collect();
    let advice = "Only an earlier report is replaced, so name another file.";
    output.write(is_a_report, advice, || {
        let report = report_on(&checkout, &exercises)?;
        let mut text = Vec::new();
        match format {
            Format::Json => writeln!(text, "{:#}", serde_json::json!(report))?,
            Format::Junit => write_junit(&mut text, &report)?,
            Format::Gradescope => {
                writeln!(text, "{:#}", serde_json::json!(for_gradescope(report)))?;
            }
        }
        Ok(text)
    })?;
    Ok(Exit::Success)
}

fn is_a_report(text: &str) -> bool {
    let json = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
    json["exercises"].is_array()
        || json["tests"][0]["max_score"].is_number()
        || text.starts_with(JUNIT_START)
}

fn report_on(checkout: &Checkout, exercises: &[&'static Exercise]) -> Result<JsonReport, Error> {
    let all = marking::check_answers(checkout, exercises)?;
    Ok(JsonReport {
        passed: all.iter().filter(|checked| checked.status == Progress::Passed).count(),
        total: all.len(),
        exercises: all.iter().map(result_of).collect(),
        plan: exercises.iter().flat_map(|exercise| plan::answers(checkout, exercise)).collect(),
    })
}

fn result_of(checked: &CheckedAnswer) -> ExerciseResult {
    ExerciseResult {
        id: checked.exercise.id,
        file: checked.exercise.file(),
        status: checked.status,
        calls_library: checked.exercise.calls_library(&checked.answer),
        message: strip_str(&checked.message).to_string(),
    }
}

/// Each exercise is worth one point.
fn for_gradescope(report: JsonReport) -> gradescope::Results {
    let test = |result: ExerciseResult| gradescope::Test {
        name: result.id,
        score: f64::from(result.status == Progress::Passed),
        max_score: 1.0,
        output: result.message,
    };
    let tests = report.exercises.into_iter().map(test).collect();
    gradescope::Results::new(tests, plan::in_words(&report.plan), Visibility::Visible)
}

fn write_junit(out: &mut impl Write, report: &JsonReport) -> io::Result<()> {
    let (tests, failures) = (report.total.to_string(), (report.total - report.passed).to_string());
    let counts = [("tests", &*tests), ("failures", &*failures)];
    let plan = plan::in_words(&report.plan);

    let mut xml = Writer::new_with_indent(&mut *out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(counts).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attribute(("name", "course"));
        suite.with_attributes(counts).with_attribute(("errors", "0")).write_inner_content(
            |xml| {
                report.exercises.iter().try_for_each(|result| write_case(xml, result))?;
                xml.create_element("system-out").write_text_content(xml_text(&plan)).map(drop)
            },
        )?;
        Ok(())
    })?;
    writeln!(out)
}

fn write_case(xml: &mut Writer<impl Write>, result: &ExerciseResult) -> io::Result<()> {
    let lesson = result.id.split('/').next().unwrap_or_default();
    let names = [("classname", lesson), ("name", result.id), ("file", &result.file)];
    xml.create_element("testcase").with_attributes(names).write_inner_content(|xml| {
        if result.calls_library {
            xml.create_element("properties").write_inner_content(|xml| {
                let flag = [("name", "calls_library"), ("value", "true")];
                xml.create_element("property").with_attributes(flag).write_empty().map(drop)
            })?;
        }
        if result.status != Progress::Passed {
            let failure =
                xml.create_element("failure").with_attribute(("message", result.status.in_words()));
            failure.write_text_content(xml_text(&result.message))?;
        }
        Ok(())
    })?;
    Ok(())
}

/// Characters that XML cannot hold, even escaped, are spelt out.
fn xml_text(text: &str) -> BytesText<'static> {
    let spell = |c: char| match c {
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' if c != '\n' && c != '\t' => {
            c.escape_default().to_string()
        }
        _ => c.to_string(),
    };
    BytesText::from_escaped(partial_escape(text.chars().map(spell).collect::<String>()))
}
