//! Runs the teacher's checks on answers, without writing to the teacher's checkout.

mod compiler;
mod judge;
mod libraries;
mod memory;
mod pool;
mod probe;
mod verdict;

pub(crate) use memory::Memory;
pub(crate) use pool::{Job, Pool, Trust, Verdicts, exercises_of};
pub(crate) use verdict::{Ending, Verdict};
