//! What `course lab` and the lab tell each other, as lines of JSON. It is here because neither may
//! depend on the other.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::exercise::Recording;

/// Starts a line of the lab's output that is a [`FromLab`], and not for the terminal.
pub const FROM_LAB_PREFIX: &str = "@@ message: ";

/// From `course` to the lab.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToLab {
    /// The student's code, as a program that the lab may run and must then remove.
    Built(PathBuf),
    /// A file in a project's `assets` has changed.
    AssetsSaved,
    /// It does not compile: the first error with its file and line, and what plays instead.
    Broken(String),
    /// An answer is being checked.
    Checking,
    Sheet(Box<ExerciseSheet>),
}

/// The current exercise.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ExerciseSheet {
    pub id: String,
    pub title: String,
    pub file: String,
    pub task: String,
    /// In the words of `course list`.
    pub status: String,
    pub has_passed: bool,
    /// What should have been true, if the answer failed.
    pub headline: String,
    /// All that `course check` says.
    pub message: String,
    /// A game that shows the failure.
    pub recording: Option<Recording>,
    /// Those that have been asked for, each under a heading.
    pub hints: Vec<(String, String)>,
    pub has_more_hints: bool,
    /// A project's scenarios end differently now, and [`FromLab::Accept`] would rewrite them.
    #[serde(default)]
    pub can_accept: bool,
    /// The exercise to go on to, after a pass.
    pub next: Option<String>,
}

/// From the lab to `course`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromLab {
    Hint,
    Next,
    /// Swap in the answer to this exercise, right or wrong.
    SwapIn(String),
    /// Do what `course accept` does, and check again.
    Accept,
}
