//! Runs the teacher's checks on answers, without writing to the teacher's checkout.

mod bench;
mod compilations;
mod forge;
mod memory;
mod pool;
mod verdict;

pub(crate) use compilations::stand_in_for_the_compiler;
pub(crate) use memory::Memory;
pub(crate) use pool::{Job, Pool, Verdicts};
pub(crate) use verdict::{Ending, Verdict};
