//! In a browser a panic ends the session. This notes each input and tick before the game's code
//! gets it, so it ends with the one that panicked.

use std::sync::{Mutex, MutexGuard, PoisonError};

use lesson_kit::{Button, Lesson, Replay};
use state_core::Input;

use crate::history::{History, word_of};

/// For a game that is only ever played forward.
#[derive(Default)]
pub struct Recorder(Mutex<History>);

impl Recorder {
    /// A new game. Its `start` is not called, since that may be what panics.
    pub fn begin<G: Lesson>(&self, game: &G) {
        *self.history() = History { unplayed: Replay::text_of_new(game), ..History::default() };
    }

    /// As a replay file, with no `[expect]`.
    pub fn text(&self) -> String {
        self.history().text()
    }

    pub fn ticks(&self) -> u32 {
        self.history().ticks
    }

    pub(crate) fn note_input<G: Lesson>(&self, tick: u32, input: Input<Button<G::Key>>) {
        let word = word_of::<G>(input);
        self.history().inputs.push((tick, word));
    }

    pub(crate) fn note_tick(&self, tick: u32) {
        self.history().ticks = tick;
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
