//! What the lab knows of the student's work. It stays empty unless `course lab` opened the lab.

use bevy::prelude::*;
use lesson_kit::lab_message::{ExerciseSheet, FromLab};
use session::live::News;

#[derive(Resource, Default)]
pub(crate) struct Workbench {
    pub(crate) sheet: Option<ExerciseSheet>,
    pub(crate) is_checking: bool,
    /// Why the last save does not compile.
    pub(crate) compile_error: Option<String>,
    pub(crate) news: News,
    pub(crate) played_since_the_news: std::time::Duration,
}

/// What the panels have asked of `course`.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Outbox(Vec<FromLab>);
