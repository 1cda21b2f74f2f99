//! Checks answers: builds each harness, runs it, and remembers the judgement.

use std::path::Path;
use std::process::Command;

use lesson_kit::exercise::{Exercise, Failure, Judgement, with_upgrade_steps};
use lesson_kit::text;

use crate::cargo::{self, Build};
use crate::checkout::Checkout;
use crate::child::{self, Finished};
use crate::edition::Editions;
use crate::exit::Error;
use crate::progress::{Progress, Record};
use crate::starters::is_untouched;

const VERDICT_PREFIX: &str = "@@ outcome: ";

/// One answer, checked.
pub struct CheckedAnswer {
    pub exercise: &'static Exercise,
    /// The student's file.
    pub answer: String,
    pub status: Progress,
    /// What to tell the student.
    pub message: String,
    pub failure: Option<Failure>,
}

/// Checks each again, whatever its record says. An untouched file needs no build.
pub fn check_answers(
    checkout: &Checkout,
    exercises: &[&'static Exercise],
) -> Result<Vec<CheckedAnswer>, Error> {
    let _lock = checkout.lock()?;
    let mut all: Vec<CheckedAnswer> =
        exercises.iter().map(|&it| read_answer(checkout, it)).collect();
    let started: Vec<&mut CheckedAnswer> =
        all.iter_mut().filter(|checked| checked.status == Progress::Unchecked).collect();
    let to_build: Vec<&Exercise> = started.iter().map(|checked| checked.exercise).collect();
    let editions = Editions::of(checkout, &to_build);

    for (checked, build) in started.into_iter().zip(cargo::build_harnesses(checkout, &to_build)?) {
        checked.judge(checkout, build)?;
        let record = Record {
            answer: checked.answer.clone(),
            edition: editions.of_check(checked.exercise),
            status: checked.status,
            failed_on: checked.failure.clone().map(|failure| (failure.says, failure.hint)),
            ..Record::load(checkout, checked.exercise)
        };
        record.store(checkout, checked.exercise);
    }
    Ok(all)
}

fn read_answer(checkout: &Checkout, exercise: &'static Exercise) -> CheckedAnswer {
    let (id, file) = (exercise.id, checkout.relative(&exercise.file()));
    let answer = checkout.read(&exercise.file());
    let (status, message) = match &answer {
        Ok(answer) if is_untouched(checkout, exercise, answer) => {
            let job = if answer.contains("todo!()") {
                "replace each `todo!()`"
            } else {
                "repair the program"
            };
            (Progress::NotStarted, format!("Open {file}, read the task, and {job}."))
        }
        Ok(_) => (Progress::Unchecked, String::new()),
        Err(error) => (
            Progress::Missing,
            format!(
                "Cannot read {file}: {error}\n`cargo course reset {id}` brings the starter back."
            ),
        ),
    };
    let answer = answer.unwrap_or_default();
    CheckedAnswer { exercise, answer, status, message, failure: None }
}

impl CheckedAnswer {
    fn judge(&mut self, checkout: &Checkout, build: Build) -> Result<(), Error> {
        let Some(program) = build.program else {
            match checkout.wrong_encoding(&self.exercise.file()) {
                Some(fault) => self.fail_for_encoding(&fault),
                None => self.fail_to_compile(&build.errors),
            }
            return Ok(());
        };
        let (judgement, remarks) = run_check(checkout.root(), &program)?;
        self.take(judgement, &build.warnings, &remarks);
        Ok(())
    }

    pub fn take(&mut self, judgement: Judgement, warnings: &str, remarks: &str) {
        let judgement = self.exercise.verdict_on(&self.answer, judgement);
        match judgement {
            Judgement::Passed { .. } => {
                (self.status, self.message) =
                    (Progress::Passed, printable_lines(&judgement.to_string()));
            }
            Judgement::Unwritten { .. } => {
                self.fail("Every `todo!()` is replaced.", "", judgement.to_string());
            }
            Judgement::Failed(failure) => {
                self.status = Progress::Failed;
                self.message = printable_lines(&failure.details);
                self.failure = Some(failure);
            }
        }
        self.message = format!("{warnings}{}{}", printable_lines(remarks), self.message.trim_end());
    }

    pub fn fail_for_encoding(&mut self, fault: &str) {
        let hint = "Most editors show the encoding in their bottom bar, or in Save As.";
        let message = format!("It does not compile, because {fault}");
        self.fail("Your file is saved as UTF-8.", hint, message);
    }

    pub fn fail_to_compile(&mut self, errors: &str) {
        let hint = "Fix the first error and check again: the others often follow from it.";
        let mut message = format!("It does not compile.\n\n{}", with_upgrade_steps(errors));
        if message.contains("harness.rs") {
            message += "\n\nThe check calls your code from harness.rs. Do not change that file, \
                        and keep the starter's names, signatures and `pub`.";
        }
        self.fail("Your file compiles.", hint, message);
    }

    fn fail(&mut self, says: &str, hint: &str, message: String) {
        let (says, hint) = (says.to_owned(), hint.to_owned());
        self.failure = Some(Failure { says, hint, ..Failure::default() });
        (self.status, self.message) = (Progress::Failed, message);
    }
}

/// The harness's judgement, and its remarks on what was printed and on the student's own tests.
pub fn run_check(root: &Path, program: &Path) -> Result<(Judgement, String), Error> {
    let mut harness = Command::new(program);
    harness.current_dir(root).env(Judgement::MARK_VARIABLE, VERDICT_PREFIX);
    let Finished { status, stdout, stderr } = child::capture(&mut harness, "Still checking...")?;
    let last_line = stdout.lines().last().unwrap_or_default();
    let judgement =
        last_line.strip_prefix(VERDICT_PREFIX).and_then(|json| serde_json::from_str(json).ok());
    Ok(match judgement {
        Some(it) => (it, stdout[..stdout.rfind(last_line).unwrap_or(0)].to_owned()),
        // This is no error, since a report must still have all the other answers.
        None => {
            let says = "The check runs to its end.".to_owned();
            let details = format!("The check ended with no verdict ({status}).\n{stderr}");
            (Judgement::Failed(Failure { says, details, ..Failure::default() }), String::new())
        }
    })
}

pub fn printable_lines(lines: &str) -> String {
    lines.lines().map(|line| text::printable(line) + "\n").collect()
}
