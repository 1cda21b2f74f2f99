use anstream::adapter::strip_str;
use checker::marking::Marked;
use lesson_kit::exercise::Failure;
use lesson_kit::text;
use serde::{Deserialize, Serialize};

const LONGEST_MESSAGE: usize = 20_000;

/// What came of one answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) ending: Ending,
    /// What the student's own check would say.
    pub(crate) message: String,
    pub(crate) failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Passed,
    Wrong,
    DoesNotCompile,
    NotUtf8,
    /// It ran out of time or memory, or ended the program.
    Stopped,
    /// The compiler or the check gave out, and the cause may not be in the answer.
    NotJudged,
}

impl Verdict {
    pub(super) fn of(marked: Marked, ending: Ending) -> Self {
        let message = text::abridged(&strip_str(&marked.message).to_string(), LONGEST_MESSAGE);
        Self { ending, message, failure: marked.failure }
    }
}
