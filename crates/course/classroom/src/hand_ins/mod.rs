//! Finds each student's answers, in whatever shape they arrive.

mod beside;
mod class;
mod hand_in;
mod recognise;
mod search;
mod sender;
#[cfg(test)]
mod tests;

pub(crate) use class::{Class, one_student};
pub(crate) use hand_in::{Answer, Found, HandIn};
pub(crate) use sender::{Number, Sender, is_a_number};
