//! The spreadsheets: the roster that comes in, and the grades that go out.

mod columns;
mod csv_table;
mod grades;
mod import;
mod lines;
mod matching;
mod names;
mod roster;
mod students;
#[cfg(test)]
mod tests;

pub(crate) use grades::grades;
pub(crate) use import::Import;
pub(crate) use lines::{GradeLine, lines};
pub(crate) use roster::Roster;
pub(crate) use students::{Student, identify_students};
