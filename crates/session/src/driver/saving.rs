//! The game that is kept when the player leaves.

use lesson_kit::Lesson;
use lesson_kit::view::Halt;

use super::Driver;
use crate::activity::Activity;
use crate::{Event, Place, Run, SavedGame};

impl<G: Lesson> Driver<G> {
    pub(crate) fn saved(&self) -> SavedGame {
        match &self.before_quitting {
            Some(game) if self.has_quit() => game.clone(),
            _ => SavedGame::of(&self.timeline, self.place()),
        }
    }

    pub(super) fn has_quit(&self) -> bool {
        self.halt(self.timeline.now().subject()) == Some(Halt::Quit)
    }

    /// No key does anything after a quit, so the game to come back to is the one before it.
    pub(super) fn quit(&mut self) {
        let (mut before, tick) = (self.timeline.clone(), self.timeline.end().saturating_sub(1));
        Activity::Recalling(tick).announce();
        before.jump(tick);
        before.branch(|_| false);
        self.before_quitting = Some(SavedGame::of(&before, Place::End));
        self.run = Run::Frozen;
        self.events.push(Event::Quit);
    }

    fn place(&self) -> Place {
        let tick = self.target_tick();
        match self.landing_step.or(self.timeline.partway()) {
            Some(keys) => Place::Step { tick, keys },
            None if tick >= self.timeline.end() && self.run != Run::Frozen => Place::End,
            None => Place::Tick(tick),
        }
    }
}
