//! Runs the teacher's checks on answers, without writing to the teacher's checkout.

mod cache;
mod compiler;
mod judge;
mod libraries;
mod pool;
mod probe;
mod verdict;

pub(crate) use cache::VerdictCache;
pub(crate) use judge::{AnswerJudge, Job, Trust};
pub(crate) use pool::{Verdicts, exercises_of};
pub(crate) use verdict::{AnswerVerdict, VerdictKind};
