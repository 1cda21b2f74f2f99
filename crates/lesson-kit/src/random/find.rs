//! From a random game that goes wrong to the shortest one that does.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestError;

use super::goal::Goal;
use super::keys::KeyChoices;
use super::play::RandomPlay;
use super::scenario::Case;
use super::search::{self, SearchResult};
use super::trim;
use crate::script::{Word, length_of};
use crate::{Finding, Lesson, Replay, Swap};

/// No search could try all scripts that are shorter than this.
const LONG: u32 = 300;

/// A game that goes wrong on its last tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample<G: Lesson> {
    /// The config, the script and the swapped rules.
    pub replay: Replay<G>,
    /// All that is wrong at the end.
    pub findings: Vec<Finding>,
    /// Whether every shorter script for this config was tried. If not, there were too many, and
    /// this one has only had words taken out.
    pub is_shortest: bool,
}

impl<G: Lesson> Counterexample<G> {
    /// The script, on one line.
    pub fn script(&self) -> String {
        self.replay.script.words::<G>().join(" ")
    }
}

impl<G: Lesson> RandomPlay<G> {
    /// The shortest game it can find that breaks a law or panics, or in which the swapped rules
    /// differ from the correct ones.
    pub fn find(&self, swap: Option<Swap<G>>) -> Option<Counterexample<G>> {
        let swapped = |start: &Replay<G>| {
            let mut start = start.clone();
            start.own_rules = swap;
            start
        };
        let fails =
            |(start, words): &Case<G>| Goal::Fault.met_after(&swapped(start), words).is_some();
        let (start, words) = self.shrunk_by_proptest(fails)?;
        Some(self.counterexample(swapped(&start), words))
    }

    pub(super) fn counterexample(
        &self,
        start: Replay<G>,
        words: Vec<Word<G::Key>>,
    ) -> Counterexample<G> {
        let (replay, is_shortest) = self.shortened(&Goal::Fault, start, words);
        Counterexample { findings: replay.run().1, replay, is_shortest }
    }

    /// A shorter game that meets the same goal, and whether it is known to be the shortest.
    pub(super) fn shortened(
        &self,
        goal: &Goal<G>,
        start: Replay<G>,
        words: Vec<Word<G::Key>>,
    ) -> (Replay<G>, bool) {
        let words = trimmed(goal, &start, words);
        if length_of(&words) > LONG {
            return (start.with_words(&words), false);
        }
        let (words, is_shortest) = match self.search(goal, &start, length_of(&words)) {
            SearchResult::Found(shorter) => (shorter, true),
            SearchResult::NoneShorter => (words, true),
            SearchResult::GaveUp => (words, false),
        };
        // The default board is the one that a reader knows, so it is preferred if it is as short.
        let mut usual = self.usual_start();
        usual.own_rules = start.own_rules;
        let (best, is_shortest) = match self.search(goal, &usual, length_of(&words) + 1) {
            SearchResult::Found(words) => (usual.with_words(&words), true),
            _ => (start.with_words(&words), is_shortest),
        };
        // The search tries only a few of the pointer's places.
        let is_shortest = is_shortest && G::view().pointer.is_none();
        (best, is_shortest)
    }

    fn shrunk_by_proptest(&self, fails: impl Fn(&Case<G>) -> bool) -> Option<Case<G>> {
        let first = self.cases().find(|case| fails(&case.current()))?;
        if self.is_timed() {
            // Proptest would play it thousands of times.
            return Some(first.current());
        }
        let holds = |case| if fails(&case) { Err(TestCaseError::fail("it fails")) } else { Ok(()) };
        match self.runner().run_one(first, holds) {
            Err(TestError::Fail(_, simplest)) => Some(simplest),
            // It went wrong once, and not again.
            _ => None,
        }
    }

    fn search(&self, goal: &Goal<G>, start: &Replay<G>, shorter_than: u32) -> SearchResult<G::Key> {
        let alphabet = KeyChoices::of(start).alphabet(self.holds_keys || self.is_timed());
        search::shortest(start, goal, &alphabet, shorter_than, self.search_budget)
    }
}

/// With as many words taken out as a limited number of ticks can try, and none after the goal.
fn trimmed<G: Lesson>(
    goal: &Goal<G>,
    start: &Replay<G>,
    words: Vec<Word<G::Key>>,
) -> Vec<Word<G::Key>> {
    let ticks_left = Cell::new(goal.ticks_for_trimming());
    let is_met = |words: &[Word<G::Key>]| {
        ticks_left.get() > 0 && {
            let ticks = goal.met_after(start, words);
            ticks_left.set(ticks_left.get().saturating_sub(ticks.unwrap_or(length_of(words))));
            ticks.is_some()
        }
    };
    let words = if length_of(&words) > LONG { trim::keys(words, is_met) } else { words };
    let words = trim::script(words, is_met);
    let mut script = start.unplayed().with_words(&words).script;
    match goal.met_after(start, &words) {
        Some(ticks) if ticks < script.ticks() => {
            // A key after that tick may be what goes wrong.
            let next = Vec::from_iter(script.inputs_after(ticks));
            script.cut_at(ticks);
            if goal.met_after(start, &script.to_words()).is_none() {
                next.into_iter().for_each(|input| script.push(input));
            }
            script.to_words()
        }
        _ => words,
    }
}
