//! Why a child stopped, in a student's words.

use std::fmt;
use std::process::ExitStatus;

use lesson_kit::exercise::ExitCause;

use crate::Activity;
use crate::live::protocol::{
    MOST_MEGABYTES, STEP_LIMIT, TOO_LARGE, WAITED_TOO_LONG, WORKED_TOO_LONG,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChildFailure {
    pub(crate) activity: Activity,
    what: String,
}

impl ChildFailure {
    pub(crate) fn garbled(activity: Activity) -> Self {
        Self { activity, what: "printed bytes that are not text.".to_owned() }
    }

    pub(crate) fn refused(why: &str) -> Self {
        Self { activity: Activity::Starting, what: format!("could not open the game: {why}") }
    }

    pub(crate) fn exited(activity: Activity, status: ExitStatus, last_output: &str) -> Self {
        let what = match (status.code(), ExitCause::of(status, last_output).0) {
            (Some(WORKED_TOO_LONG), _) => format!(
                "did not finish in {} seconds of work. Is there an endless loop?",
                STEP_LIMIT.as_secs()
            ),
            (Some(WAITED_TOO_LONG), _) => {
                "waited and did not finish. Does it sleep, or wait for a lock or for input?".into()
            }
            (Some(TOO_LARGE), _) | (_, ExitCause::OutOfMemory) => format!(
                "wanted more than {MOST_MEGABYTES} MB of memory. Does a collection grow without end?"
            ),
            (_, ExitCause::StackOverflow) => {
                "filled the stack. Does a function call itself without end?".to_owned()
            }
            (_, ExitCause::Exit) => {
                format!("ended its program ({status}). Does it call `std::process::exit`?")
            }
            (_, ExitCause::Abort) => format!("aborted, or the system killed it ({status})."),
        };
        Self { activity, what }
    }

    /// The tick that cannot be run, if one tick is the cause.
    pub fn tick(&self) -> Option<u32> {
        match self.activity {
            Activity::Tick(tick) | Activity::Previewing(tick) => Some(tick),
            _ => None,
        }
    }
}

impl fmt::Display for ChildFailure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.activity {
            Activity::Starting => write!(out, "At the start"),
            Activity::Tick(tick) | Activity::Previewing(tick) => write!(out, "Tick {tick}"),
            Activity::Key(tick) => write!(out, "A key after tick {tick}"),
            Activity::Drawing(tick) => write!(out, "Drawing tick {tick}"),
            Activity::Recalling(tick) => write!(out, "On the way to tick {tick}"),
        }?;
        write!(out, ": your code {}", self.what)
    }
}
