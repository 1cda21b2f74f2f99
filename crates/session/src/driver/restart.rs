//! A new game that takes the place of the whole history.

use lesson_kit::{Lesson, Replay, Timeline};

use super::Driver;
use crate::input_map::{InputMap, Inputs};
use crate::{Event, Run};

impl<G: Lesson> Driver<G> {
    /// A game with no seed and no `[start]` is restarted by a key, within its history.
    pub(super) fn restart(&mut self, seed: u64) -> Inputs<G::Key> {
        let old = self.timeline.replay();
        if let Some((recorder, game)) = self.recorder.zip(lesson_kit::reseeded(old.game(), seed)) {
            recorder.begin(&game);
        }
        match old.reseeded(seed).or_else(|| old.has_own_start().then(|| old.unplayed())) {
            Some(new) => self.reopen(new),
            None => return self.input_map.restart(),
        }
        Vec::new()
    }

    pub(super) fn reopen(&mut self, replay: Replay<G>) {
        self.events.push(Event::SetAside(self.saved()));
        self.timeline = Timeline::new(replay);
        self.input_map = InputMap::new(&self.view, self.timeline.replay().game());
        (self.run, self.barrier) = (Run::of_a_new_game(self.view.starts_at_once), None);
        self.revise();
    }
}
