//! Why a child stopped, in a student's words.

use std::fmt;
use std::process::ExitStatus;

use crate::Doing;
use lesson_kit::exercise::Death;

use crate::live::protocol::{
    MOST_MEGABYTES, STEP_LIMIT, TOO_LARGE, WAITED_TOO_LONG, WORKED_TOO_LONG,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub(crate) doing: Doing,
    what: String,
}

impl Trouble {
    pub(crate) fn garbled(doing: Doing) -> Self {
        Self { doing, what: "printed bytes that are not text.".to_owned() }
    }

    pub(crate) fn refused(why: &str) -> Self {
        Self { doing: Doing::Starting, what: format!("could not open the game: {why}") }
    }

    pub(crate) fn death(doing: Doing, status: ExitStatus, last_words: &str) -> Self {
        let what = match (status.code(), Death::of(status, last_words).0) {
            (Some(WORKED_TOO_LONG), _) => format!(
                "did not finish in {} seconds of work. Is there an endless loop?",
                STEP_LIMIT.as_secs()
            ),
            (Some(WAITED_TOO_LONG), _) => {
                "waited and did not finish. Does it sleep, or wait for a lock or for input?".into()
            }
            (Some(TOO_LARGE), _) | (_, Death::OutOfMemory) => format!(
                "wanted more than {MOST_MEGABYTES} MB of memory. Does a collection grow without end?"
            ),
            (_, Death::StackOverflow) => {
                "filled the stack. Does a function call itself without end?".to_owned()
            }
            (_, Death::Exit) => {
                format!("ended its program ({status}). Does it call `std::process::exit`?")
            }
            (_, Death::Abort) => format!("aborted, or the system killed it ({status})."),
        };
        Self { doing, what }
    }

    /// The tick that cannot be run, if one tick is the cause.
    pub fn tick(&self) -> Option<u32> {
        match self.doing {
            Doing::Tick(tick) | Doing::Previewing(tick) => Some(tick),
            _ => None,
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.doing {
            Doing::Starting => write!(out, "At the start"),
            Doing::Tick(tick) | Doing::Previewing(tick) => write!(out, "Tick {tick}"),
            Doing::Key(tick) => write!(out, "A key after tick {tick}"),
            Doing::Drawing(tick) => write!(out, "Drawing tick {tick}"),
            Doing::Recalling(tick) => write!(out, "On the way to tick {tick}"),
        }?;
        write!(out, ": your code {}", self.what)
    }
}
