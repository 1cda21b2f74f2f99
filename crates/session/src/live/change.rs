//! Whether an edit changed history. The old code and the new play the same keys side by side, each
//! in a child of its own, while the lab goes on.

use std::sync::{Arc, OnceLock, Weak};
use std::{fmt, thread};

use lesson_kit::Digest;

use crate::History;
use crate::live::Program;
use crate::live::child::{ChildProcess, POLL_INTERVAL};
use crate::live::listener::Shared;
use crate::live::protocol::{DIGESTS_AT_A_TIME, Reply, ToChild};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    NotKnownYet,
    Same,
    /// The first tick that differs, and the first field that does. It has no field if one of the
    /// two could not run that tick.
    From(u32, Option<String>),
}

/// The code before a save.
pub(crate) struct PreviousCode {
    pub(crate) program: Program,
    /// A tick that it is known not to finish.
    pub(crate) barrier: Option<u32>,
    /// With every key, even one that the new code lacks.
    pub(crate) history: History,
}

/// Dropping it stops the work.
pub(crate) struct Comparison(Arc<OnceLock<Change>>);

impl Comparison {
    pub(crate) fn start(old: PreviousCode, new: Program, when_done: fn()) -> Self {
        let result = Arc::new(OnceLock::new());
        let wanted = Arc::downgrade(&result);
        thread::spawn(move || {
            let change = compare(&old, &new, &wanted);
            if wanted.upgrade().is_some_and(|result| result.set(change).is_ok()) {
                when_done();
            }
        });
        Self(result)
    }

    pub(crate) fn change(&self) -> Change {
        self.0.get().cloned().unwrap_or(Change::NotKnownYet)
    }
}

fn compare(old: &PreviousCode, new: &Program, wanted: &Weak<OnceLock<Change>>) -> Change {
    let history = &old.history;
    let play = |program| {
        ChildProcess::start(program, ToChild::Digests(history.clone()), Shared::default()).ok()
    };
    let (mut before, mut after) = (play(&old.program), play(new));
    let next_digest = |process: &mut Option<ChildProcess>| {
        while wanted.strong_count() > 0 {
            if let Some(reply) = process.as_mut()?.receive(POLL_INTERVAL).ok()? {
                return if let Reply::Digest(digest) = reply { Some(digest) } else { None };
            }
        }
        None
    };
    for tick in 0..=history.ticks {
        if tick.is_multiple_of(DIGESTS_AT_A_TIME) {
            before.iter().chain(&after).for_each(|process| process.ask(ToChild::MoreDigests));
        }
        let was = if old.barrier == Some(tick) { None } else { next_digest(&mut before) };
        let Some((was, is)) = was.and_then(|was| Some((was, next_digest(&mut after)?))) else {
            return Change::From(tick, None);
        };
        if let Some(field) = first_to_differ(&was, &is) {
            return Change::From(tick, Some(field));
        }
    }
    Change::Same
}

/// A field that the edit added or removed is no difference, unless no field is left to compare.
fn first_to_differ(was: &Digest, is: &Digest) -> Option<String> {
    let in_both = |(name, hash): &(String, u64)| {
        was.iter().find(|(other, _)| other == name).map(|(_, old)| (name.clone(), old != hash))
    };
    let common: Vec<(String, bool)> = is.iter().filter_map(in_both).collect();
    if common.is_empty() && was != is {
        return Some("state".to_owned());
    }
    common.into_iter().find(|(_, differs)| *differs).map(|(name, _)| name)
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotKnownYet => {
                write!(out, "Your new code is in. Comparing it with the old code...")
            }
            Self::Same => write!(out, "Your new code is in, and history is the same as before."),
            Self::From(tick, None) => write!(out, "Your edit changed history from tick {tick}."),
            Self::From(tick, Some(field)) => {
                write!(out, "Your edit changed history from tick {tick}, first in `{field}`.")
            }
        }
    }
}
