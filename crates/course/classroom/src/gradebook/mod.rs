//! The spreadsheets: the roster that comes in, and the grades that go out.

mod columns;
mod grades;
mod import;
mod lines;
mod names;
mod owners;
mod register;
mod roster;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use grades::grades;
pub(crate) use import::Import;
pub(crate) use lines::{Line, lines};
pub(crate) use register::{Student, register};
pub(crate) use roster::Roster;
