//! What a session needs so that one in another process, with other code, can take its place.

use lesson_kit::{Button, Digest, Lesson, digest};
use serde::{Deserialize, Serialize};

use crate::driver::Driver;
use crate::{HistoryTail, Run, Setup};

/// Where a session has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    /// The displayed tick, or the one that a jump is bound for.
    pub(crate) tick: u32,
    pub(crate) run: Run,
    /// A tick that must not be run, since it is known never to end.
    pub(crate) barrier: Option<u32>,
}

pub(crate) trait Handover {
    fn position(&self) -> Position;
    /// Sets the clock and the barrier. Call it before the opening jump.
    fn take_over(&mut self, position: Position);
    fn is_jumping(&self) -> bool;
    fn look_ahead(&mut self);
    /// History after this many inputs, or with `None`, all of it.
    fn history_tail(&self, known: Option<usize>) -> HistoryTail;
    fn setup(&self) -> Setup;
    fn has_key(&self, word: &str) -> bool;
    /// Of the displayed state.
    fn digest(&self) -> Digest;
}

impl<G: Lesson> Handover for Driver<G> {
    fn position(&self) -> Position {
        Position { tick: self.target_tick(), run: self.run(), barrier: self.barrier() }
    }

    fn take_over(&mut self, position: Position) {
        self.take_over(position.run, position.barrier);
    }

    fn is_jumping(&self) -> bool {
        self.is_jumping()
    }

    fn look_ahead(&mut self) {
        self.look_ahead();
    }

    fn history_tail(&self, known: Option<usize>) -> HistoryTail {
        HistoryTail::of(self.timeline().replay(), self.view().title, known)
    }

    fn setup(&self) -> Setup {
        Setup::of(self.timeline().replay())
    }

    fn has_key(&self, word: &str) -> bool {
        Button::named(self.timeline().replay().game(), word).is_some()
    }

    fn digest(&self) -> Digest {
        digest(self.timeline().now().subject().state())
    }
}
