//! What each student has earned, and what the teacher should look at.

mod flags;
mod reach;
mod scorecard;

pub(crate) use flags::{Flags, TO_DECIDE, about_the_files};
pub(crate) use scorecard::{ExerciseScore, Scorecard, jobs};
