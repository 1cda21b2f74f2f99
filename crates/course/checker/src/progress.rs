//! What is remembered of each exercise.
//!
//! Each exercise has a record of its own, written whole, so two commands cannot spoil each other's.
//! A record only caches the last check, so a lost or damaged one counts as none.

use lesson_kit::Overwrite;
use lesson_kit::exercise::Exercise;
use serde::{Deserialize, Serialize};

use crate::checkout::{Checkout, course_file};
use crate::starters::is_untouched;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    /// The file is in its original state.
    NotStarted,
    /// It has changed since it was last checked.
    #[default]
    Unchecked,
    Failed,
    Passed,
    /// It is not there, or cannot be read.
    Missing,
}

impl Progress {
    /// As last recorded, by whichever edition of the check.
    pub fn of(checkout: &Checkout, exercise: &Exercise) -> Self {
        match checkout.read(&exercise.file()) {
            Err(_) => Self::Missing,
            Ok(answer) if is_untouched(checkout, exercise, &answer) => Self::NotStarted,
            Ok(answer) => {
                let record = Record::load(checkout, exercise);
                if record.answer == answer { record.status } else { Self::Unchecked }
            }
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::NotStarted => "not started",
            Self::Unchecked => "not checked",
            Self::Failed => "not yet",
            Self::Passed => "passed",
            Self::Missing => "missing",
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The text that was last checked.
    pub answer: String,
    /// The edition of the check that judged it. Empty if that is not known.
    pub edition: String,
    pub status: Progress,
    /// What it failed on, and the nudge that goes with that.
    pub failed_on: Option<(String, String)>,
    pub hints_seen: usize,
}

impl Record {
    pub fn load(checkout: &Checkout, exercise: &Exercise) -> Self {
        let text = checkout.read(&course_file("progress", exercise, ".json")).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// A verdict is worth having even if it cannot be remembered, so failing is only a warning.
    pub fn store(&self, checkout: &Checkout, exercise: &Exercise) {
        let (file, text) = (course_file("progress", exercise, ".json"), serde_json::json!(self));
        if let Err(error) = checkout.save(&file, text.to_string().as_bytes(), Overwrite::Yes) {
            anstream::eprintln!("warning: your progress was not saved in {file}: {error}");
        }
    }
}
