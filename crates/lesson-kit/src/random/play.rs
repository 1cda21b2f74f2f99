use std::env;
use std::path::Path;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRunner};

use super::keys::KeyChoices;
use super::roll::rolls;
use super::scenario::{self, Case, Scenario};
use crate::{Lesson, Replay, Swap};

const MOST_SHRINKS: u32 = 10_000;

/// Random games: a config, and a script to play in it. It is a proptest [`Strategy`], so it can
/// stand in any `proptest!` block.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest! {
///     # /*
///     #[test]
///     # */
///     fn the_paddle_never_jumps(replay in lesson_kit::paddle::random_play()) {
///         for (before, after) in replay.ticks() {
///             prop_assert!(before.paddle.abs_diff(after.paddle) <= 1);
///         }
///     }
/// }
/// # the_paddle_never_jumps();
/// ```
///
/// Its own methods are seeded, so every run tries the same games.
///
/// ```
/// let play = lesson_kit::paddle::random_play();
/// play.assert_sound();
///
/// let counterexample = play.find(Some(|mut game| {
///     game.rules.wished_step = |presses, _, _| presses.len() as i32;
///     game
/// }));
/// assert_eq!(counterexample.unwrap().script(), "left tick");
/// ```
#[derive(Clone, Debug)]
pub struct RandomPlay<G: Lesson> {
    games: BoxedStrategy<G>,
    count: usize,
    most_words: usize,
    scenarios: Rc<[Scenario<G>]>,
    correct_rules: Option<fn(G) -> G>,
    pub(super) longest_wait: u32,
    pub(super) seed: u64,
    pub(super) holds_keys: bool,
    pub(super) search_budget: usize,
}

impl<G: Lesson> RandomPlay<G> {
    /// Plays 300 of these games, each with up to 60 taps and short waits. Keep the boards small,
    /// so that rare things happen often.
    pub fn new(games: impl Strategy<Value = G> + 'static) -> Self {
        let games = games.boxed();
        Self {
            games,
            count: 300,
            most_words: 60,
            scenarios: Rc::new([]),
            correct_rules: None,
            longest_wait: 3,
            seed: 0,
            holds_keys: false,
            search_budget: 5000,
        }
    }

    /// Plays this many games.
    pub fn games(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Writes scripts of up to `most_words` words, with waits of up to `longest_wait` ticks.
    pub fn scripts(self, most_words: usize, longest_wait: u32) -> Self {
        Self { most_words, longest_wait, ..self }
    }

    /// Holds and releases keys as well as tapping them, for games in which that matters.
    pub fn holding_keys(self) -> Self {
        Self { holds_keys: true, ..self }
    }

    /// Makes each replay file in `folder` a scenario. [`assert_sound`](Self::assert_sound) tests
    /// it, and about half of the random games begin with a part of one. A missing folder has none.
    pub fn with_scenarios(self, folder: impl AsRef<Path>) -> Self {
        Self { scenarios: scenario::read_all(folder.as_ref()).into(), ..self }
    }

    /// Makes these rules the correct ones, for an exercise that asks for a variant of the game.
    pub fn playing_by(self, correct_rules: Swap<G>) -> Self {
        Self { correct_rules: Some(correct_rules), ..self }
    }

    /// A new game with the default config.
    pub(super) fn usual_start(&self) -> Replay<G> {
        Replay::new(G::default()).playing_by(self.correct_rules)
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn scenarios(&self) -> &[Scenario<G>] {
        &self.scenarios
    }

    #[doc(hidden)]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Tries up to this many positions when it looks for a shorter script.
    #[doc(hidden)]
    pub fn search_budget(self, search_budget: usize) -> Self {
        Self { search_budget, ..self }
    }

    /// The random games themselves, for properties of your own.
    pub fn replays(&self) -> impl Iterator<Item = Replay<G>> {
        self.cases().map(|case| {
            let (start, words) = case.current();
            start.with_words(&words)
        })
    }

    /// Each game with its words, and the simpler ones that proptest can make of it.
    pub(super) fn cases(&self) -> impl Iterator<Item = impl ValueTree<Value = Case<G>>> {
        let (strategy, mut runner) = (self.strategy(), self.runner());
        (0..self.count).map(move |_| strategy.new_tree(&mut runner).expect("there should be games"))
    }

    pub(super) fn runner(&self) -> TestRunner {
        TestRunner::new(ProptestConfig {
            // Proptest's usual generator is a cipher, and slow when it is built without optimisation.
            rng_algorithm: RngAlgorithm::XorShift,
            rng_seed: RngSeed::Fixed(self.seed),
            // A check's verdict must not depend on the environment.
            max_shrink_iters: MOST_SHRINKS,
            max_shrink_time: 0,
            verbose: 0,
            failure_persistence: None,
            ..ProptestConfig::default()
        })
    }

    /// With as many games, and the seed, that proptest's environment variables ask for.
    pub(super) fn with_env_overrides(&self) -> Self {
        let ProptestConfig { cases, rng_seed, .. } = ProptestConfig::default();
        let count = env::var_os("PROPTEST_CASES").map_or(self.count, |_| cases as usize);
        let seed = if let RngSeed::Fixed(seed) = rng_seed { seed } else { self.seed };
        Self { count, seed, ..self.clone() }
    }

    fn strategy(&self) -> impl Strategy<Value = Case<G>> + use<G> {
        let rolls = rolls(self.most_words, self.longest_wait, self.holds_keys);
        let beginnings: Vec<Case<G>> = self.scenarios().iter().filter_map(Scenario::case).collect();
        // With no scenario, no random number is used up to choose one.
        let choice = if beginnings.is_empty() { Just(0).boxed() } else { any::<u32>().boxed() };
        let correct_rules = self.correct_rules;
        (self.games.clone(), rolls, choice).prop_map(move |(game, rolls, choice)| {
            let (start, mut words) = scenario::part(&beginnings, choice)
                .unwrap_or_else(|| (Replay::new(game), Vec::new()));
            let start = start.playing_by(correct_rules);
            let keys = KeyChoices::of(&start);
            words.extend(rolls.into_iter().filter_map(|roll| keys.spell(roll)));
            (start, words)
        })
    }
}

impl<G: Lesson> Strategy for RandomPlay<G> {
    type Tree = Box<dyn ValueTree<Value = Replay<G>>>;
    type Value = Replay<G>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let replays = self.strategy().prop_map(|(start, words)| start.with_words(&words));
        Ok(Box::new(replays.new_tree(runner)?))
    }
}
