//! What each student has earned, and what deserves the teacher's look.

mod flags;
mod paper;
mod reach;

pub(crate) use flags::{Flags, TO_DECIDE, about_the_files};
pub(crate) use paper::{Paper, Row, jobs};
