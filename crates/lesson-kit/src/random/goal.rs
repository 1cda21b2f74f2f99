//! What a search looks for.

use state_core::Step;

use crate::script::Word;
use crate::{Lesson, Replay, Trial, panics};

pub(super) enum Goal<G: Lesson> {
    /// A broken law, a panic, or a difference from the correct game.
    Fault,
    Situation(fn(&G, &Step<G>) -> bool),
}

impl<G: Lesson> Goal<G> {
    pub(super) fn is_met_in(&self, trial: &Trial<G>) -> bool {
        matches!(self, Self::Fault) && !trial.findings().is_empty()
    }

    pub(super) fn is_met_within(&self, start: &Replay<G>, words: &[Word<G::Key>]) -> bool {
        let mut trial = Trial::new(start);
        self.is_met_in(&trial) || words.iter().any(|&it| self.is_met_by(it, &mut trial))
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
            is_seen = matches!(self, Self::Situation(it) if panics::catch(|| it(game, step)) == Ok(true));
        });
        is_seen || self.is_met_in(trial)
    }
}
