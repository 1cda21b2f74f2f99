//! What a search looks for.

use std::cell::RefCell;

use state_core::Step;

use super::screen::Screen;
use crate::script::Word;
use crate::{Lesson, Replay, Trial, panics};

pub(super) enum Goal<G: Lesson> {
    /// A broken law, a panic, or a difference from the correct game.
    Fault,
    /// Anything that this screen cannot show.
    Flaw(Box<RefCell<Screen<G>>>),
    Situation(fn(&G, &Step<G>) -> bool),
}

impl<G: Lesson> Goal<G> {
    /// How many ticks may be played to shorten a way to it.
    pub(super) fn ticks_for_trimming(&self) -> u32 {
        match self {
            Self::Fault => 3_000_000,
            Self::Flaw(_) | Self::Situation(_) => 150_000,
        }
    }

    pub(super) fn is_met_in(&self, trial: &Trial<G>) -> bool {
        matches!(self, Self::Fault) && !trial.findings().is_empty()
    }

    /// After how many ticks it is first met.
    pub(super) fn met_after(&self, start: &Replay<G>, words: &[Word<G::Key>]) -> Option<u32> {
        let mut trial = Trial::new(start);
        let is_met =
            self.is_met_in(&trial) || words.iter().any(|&it| self.is_met_by(it, &mut trial));
        is_met.then(|| trial.ticks())
    }

    /// Plays the word, but no further than the goal.
    pub(super) fn is_met_by(&self, word: Word<G::Key>, trial: &mut Trial<G>) -> bool {
        word.inputs().for_each(|input| trial.input(input));
        let ticks = if let Word::Wait(ticks) = word { ticks } else { 0 };
        self.is_met_in(trial) || (0..ticks).any(|_| self.is_met_by_a_tick(trial))
    }

    fn is_met_by_a_tick(&self, trial: &mut Trial<G>) -> bool {
        let mut is_seen = false;
        trial.tick_observed(&mut |game, step| {
            is_seen = match self {
                Self::Fault => false,
                Self::Flaw(screen) => screen.borrow_mut().show(game, step).is_err(),
                Self::Situation(it) => panics::catch(|| it(game, step)) == Ok(true),
            };
        });
        is_seen || self.is_met_in(trial)
    }
}
