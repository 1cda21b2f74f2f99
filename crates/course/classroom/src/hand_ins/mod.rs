//! Finds each student's answers, in whatever shape they arrive.

mod beside;
mod class;
mod hand_in;
mod recognise;
mod search;
mod submitter;
#[cfg(test)]
mod tests;

pub(crate) use class::{Class, one_student};
pub(crate) use hand_in::{AnswerFiles, FoundAnswer, HandIn};
pub(crate) use submitter::{PlatformId, Submitter, is_a_number};
