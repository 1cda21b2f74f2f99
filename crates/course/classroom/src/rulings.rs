//! A teacher's own decisions, which every later marking respects.

use checker::naming;
use lesson_kit::exercise::Exercise;
use serde::Deserialize;

use crate::assignment::{Assignment, format_points};
use crate::exercise_bank::ExerciseBank;
use crate::teachers_file;

/// It is in the marking's folder.
pub(crate) const FILE: &str = "rulings.toml";
pub(crate) const BLANK: &str = r#"# Your own decisions. Write them here, and mark again. The student's feedback shows each reason.
#
# The points for one exercise. With no `exercise`, they are the student's total.
#
# [[ruling]]
# student = "Ada King"
# exercise = "crashes"
# points = 1.5
# reason = "It is right, but for one missing semicolon."
#
# Whose a hand-in is. Both names are as in grades.csv.
#
# [[ruling]]
# student = "Ada King"
# hand-in = "final-version"
# reason = "You sent this by email."
"#;

pub(crate) struct Ruling {
    pub(crate) student: String,
    pub(crate) kind: RulingKind,
    pub(crate) reason: String,
}

pub(crate) enum RulingKind {
    Total(f64),
    Points(&'static Exercise, f64),
    /// The hand-in of this name is the student's.
    Owns(String),
}

impl RulingKind {
    pub(crate) fn conflicts_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Total(_), Self::Total(_)) => true,
            (Self::Points(one, _), Self::Points(other, _)) => one.id == other.id,
            _ => false,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulingsFile {
    #[serde(default)]
    ruling: Vec<toml::Table>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulingFields {
    student: String,
    exercise: Option<String>,
    points: Option<f64>,
    #[serde(rename = "hand-in", alias = "hand_in")]
    hand_in: Option<String>,
    reason: String,
}

pub(crate) fn parse(
    text: &str,
    bank: &ExerciseBank,
    assignment: &Assignment,
) -> Result<Vec<Ruling>, String> {
    let file: RulingsFile = teachers_file::table(text)?.try_into().map_err(
        |_| "begin each ruling with a line `[[ruling]]`, with two brackets on each side",
    )?;
    let ruling = |(number, table): (usize, toml::Table)| {
        let fields = teachers_file::fields_of(table);
        let ruling = fields.and_then(|fields| ruling_of(fields, bank, assignment));
        ruling.map_err(|why| format!("ruling {number}: {why}"))
    };
    (1..).zip(file.ruling).map(ruling).collect()
}

fn ruling_of(
    fields: RulingFields,
    bank: &ExerciseBank,
    assignment: &Assignment,
) -> Result<Ruling, String> {
    let RulingFields { student, exercise, points, hand_in, reason } = fields;
    let within = |points: f64, most: f64| match (0.0..=most + 1e-9).contains(&points) {
        true => Ok(points),
        false => Err(format!("the points must be from 0 to {}", format_points(most))),
    };
    let kind = match (exercise, points, hand_in) {
        _ if reason.trim().is_empty() => return Err("give a `reason`".to_owned()),
        (None, None, Some(hand_in)) => RulingKind::Owns(hand_in),
        (None, Some(points), None) => RulingKind::Total(within(points, assignment.full_marks())?),
        (Some(name), Some(points), None) => {
            let exercise = naming::find(&bank.syllabus, &name).map_err(|why| why.to_string())?;
            let task = assignment.tasks.iter().find(|(it, _)| it.id == exercise.id);
            let (_, worth) = task.ok_or(format!("{} is not in the assignment", exercise.id))?;
            RulingKind::Points(exercise, within(points, *worth)?)
        }
        _ => {
            return Err("give either `points` or `hand-in`. For both, write two rulings".to_owned());
        }
    };
    Ok(Ruling { student, kind, reason })
}

#[test]
fn a_faulty_ruling_is_told_its_fault() {
    let bank = ExerciseBank::shipped();
    let assignment = Assignment::everything(&bank);
    let fault = |text: &str| parse(text, &bank, &assignment).err().unwrap_or_default();
    let examples = BLANK.lines().filter(|it| it.contains(['=', '['])).map(|it| &it[2..]);
    let examples = Vec::from_iter(examples).join("\n").replace("1.5", "1");
    assert_eq!([fault(BLANK), fault(&examples)], ["", ""]);
    assert!(fault("[ruling]\nstudent = 'Ada'").contains("two brackets"));
    for (lines, words) in [
        ("points = 1", "ruling 1: missing field `reason`"),
        ("points = 1\nreason = ' '", "give a `reason`"),
        ("reason = 'r'", "either `points` or `hand-in`"),
        ("points = 0,5\nreason = 'r'", "decimal point"),
        ("points = nan\nreason = 'r'", "from 0 to"),
        ("exercise = 'draw'\npoints = 2\nreason = 'r'", "from 0 to 1"),
        ("exercise = 'drew'\npoints = 1\nreason = 'r'", "Did you mean"),
        ("total = 1\nreason = 'r'", "unknown field `total`"),
    ] {
        let said = fault(&format!("[[Ruling]]\nStudent = 'Ada'\n{lines}"));
        assert!(said.contains(words), "{said}");
    }
}
