//! The spreadsheets: the roster that comes in, and the grades that go out.

mod grades;
mod import;
mod register;
mod roster;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use grades::grades;
pub(crate) use import::import;
pub(crate) use register::{Line, register};
pub(crate) use roster::Roster;
