//! From a random game that goes wrong to the shortest one that does.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestError;

use super::play::{Case, RandomPlay};
use super::search::{self, Search};
use super::{trim, word};
use crate::{Finding, Lesson, Replay, Swap};

/// A game that goes wrong on its last tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample<G: Lesson> {
    /// The config, the script and the swapped rules.
    pub replay: Replay<G>,
    /// All that is wrong at the end.
    pub findings: Vec<Finding>,
    /// Whether every shorter script for this config was tried. If not, there were too many, and
    /// this one is only so short that no one or two words can go.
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
    /// part from the correct ones.
    pub fn find(&self, swap: Option<Swap<G>>) -> Option<Counterexample<G>> {
        let fails = |game: &G, words: &[_]| {
            let (_, findings) = word::replay(game.clone(), swap, words).run();
            !findings.is_empty()
        };
        let (game, words) = self.shrunk_by_proptest(|(game, words)| fails(game, words))?;
        let words = trim::script(words, |words| fails(&game, words));

        let (mut best, is_shortest) = match self.search(&game, swap, word::length(&words)) {
            Search::Found(shorter) => ((game, shorter), true),
            Search::NoneShorter => ((game, words), true),
            Search::GaveUp => ((game, words), false),
        };
        // The default board is the one that a reader knows, so it wins a tie.
        let on_default = self.search(&G::default(), swap, word::length(&best.1) + 1);
        let is_shortest = is_shortest || matches!(on_default, Search::Found(_));
        if let Search::Found(words) = on_default {
            best = (G::default(), words);
        }

        let replay = word::replay(best.0, swap, &best.1);
        Some(Counterexample { findings: replay.run().1, replay, is_shortest })
    }

    fn shrunk_by_proptest(&self, fails: impl Fn(&Case<G>) -> bool) -> Option<Case<G>> {
        let first = self.cases().find(|case| fails(&case.current()))?;
        let holds = |case| if fails(&case) { Err(TestCaseError::fail("it fails")) } else { Ok(()) };
        match self.runner().run_one(first, holds) {
            Err(TestError::Fail(_, simplest)) => Some(simplest),
            // It went wrong once, and not again.
            _ => None,
        }
    }

    fn search(&self, game: &G, swap: Option<Swap<G>>, shorter_than: u32) -> Search<G::Key> {
        let alphabet = word::alphabet(&word::buttons(game), self.holds_keys);
        let start = word::replay(game.clone(), swap, &[]);
        search::shortest(&start, &alphabet, shorter_than, self.search_budget)
    }
}
