//! What the check of one answer found.

use anstream::adapter::strip_str;
use checker::marking::CheckedAnswer;
use lesson_kit::exercise::Failure;
use lesson_kit::text;
use serde::{Deserialize, Serialize};

const MAX_MESSAGE_LENGTH: usize = 20_000;

/// The result of checking one answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct AnswerVerdict {
    pub(crate) kind: VerdictKind,
    /// What the student's own check would say.
    pub(crate) message: String,
    pub(crate) failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum VerdictKind {
    Passed,
    Wrong,
    DoesNotCompile,
    NotUtf8,
    /// It ran out of time or memory, or ended the program.
    Stopped,
    /// It was stopped, and then passed with more time.
    Slow,
    /// It names a module whose file was not found.
    LacksAFile,
    /// It may compile with a newer Rust.
    Unstable,
    /// The compiler or the check ended early, and the cause may not be in the answer.
    NotJudged,
}

impl VerdictKind {
    /// Of an answer for which the compiler gave errors with these codes.
    pub(super) fn of_errors(codes: &[String]) -> Self {
        let has = |code| codes.iter().any(|it| it == code);
        if has("E0583") {
            Self::LacksAFile
        } else if has("E0658") {
            Self::Unstable
        } else {
            Self::DoesNotCompile
        }
    }

    /// Whether the student's own check may have said "passed".
    pub(crate) fn is_in_doubt(self) -> bool {
        !matches!(self, Self::Passed | Self::Wrong | Self::DoesNotCompile | Self::Stopped)
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong => "failed",
            Self::DoesNotCompile => "does not compile",
            Self::NotUtf8 => "not saved as UTF-8",
            Self::Stopped => "had to be stopped",
            Self::Slow => "passes only with more time",
            Self::LacksAFile => "needs a file that was not found",
            Self::Unstable => "may need a newer Rust",
            Self::NotJudged => "not checked",
        }
    }
}

impl AnswerVerdict {
    pub(super) fn of(marked: CheckedAnswer, kind: VerdictKind) -> Self {
        Self { kind, message: shortened(&marked.message), failure: marked.failure }
    }

    pub(super) fn not_judged(why: &str) -> Self {
        Self { kind: VerdictKind::NotJudged, message: shortened(why), failure: None }
    }
}

fn shortened(message: &str) -> String {
    text::abridged(&strip_str(message).to_string(), MAX_MESSAGE_LENGTH)
}
