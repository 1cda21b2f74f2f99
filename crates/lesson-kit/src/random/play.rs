use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRunner};

use super::kept::{self, KEPT_FOLDER};
use super::keys::KeyChoices;
use super::pace::Pace;
use super::roll::{Roll, rolls, timed_rolls};
use super::scenario::{self, Case, Scenario};
use crate::{Lesson, Replay, Swap};

const MOST_SHRINKS: u32 = 10_000;
const GAMES: usize = 300;
/// Each of these is about twenty times as long.
const TIMED_GAMES: usize = 100;
const MOST_WORDS: usize = 60;
/// For so many games that begin at a start, one more begins with a part of each scenario.
const SCENARIO_SHARE: usize = 5;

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
    count: Option<usize>,
    most_words: Option<usize>,
    scenarios: Rc<[Scenario<G>]>,
    kept: Rc<[(String, Case<G>)]>,
    pub(super) kept_folder: Option<PathBuf>,
    correct_rules: Option<fn(G) -> G>,
    pub(super) longest_wait: u32,
    pub(super) seed: u64,
    pub(super) holds_keys: bool,
    pub(super) search_budget: usize,
}

impl<G: Lesson> RandomPlay<G> {
    /// Plays 300 of these games, each with up to 60 taps and short waits. From ten ticks a second,
    /// it plays 100 games of about 12 seconds, and holds keys too. Keep the boards small, so that
    /// rare things happen often.
    pub fn new(games: impl Strategy<Value = G> + 'static) -> Self {
        let games = games.boxed();
        Self {
            games,
            count: None,
            most_words: None,
            kept: Rc::new([]),
            kept_folder: None,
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
        Self { count: Some(count), ..self }
    }

    /// Writes scripts of up to `most_words` words, with waits of up to `longest_wait` ticks.
    /// A [survey](Self::survey) plays its long games whatever this says.
    pub fn scripts(self, most_words: usize, longest_wait: u32) -> Self {
        Self { most_words: Some(most_words), longest_wait, ..self }
    }

    /// Holds and releases keys as well as tapping them, for games in which that matters.
    pub fn holding_keys(self) -> Self {
        Self { holds_keys: true, ..self }
    }

    /// Makes each replay file in `folder` a scenario. [`assert_sound`](Self::assert_sound) tests
    /// it, and more games are played that begin with a part of it. A missing folder has none.
    pub fn with_scenarios(self, folder: impl AsRef<Path>) -> Self {
        let (folder, kept_folder) = (folder.as_ref(), folder.as_ref().join(KEPT_FOLDER));
        let (scenarios, kept) =
            (scenario::read_all(folder).into(), kept::read(&kept_folder).into());
        Self { scenarios, kept, kept_folder: Some(kept_folder), ..self }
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
        self.count.unwrap_or_else(|| if self.is_timed() { TIMED_GAMES } else { GAMES })
    }

    /// Whether its games are measured in seconds.
    pub(crate) fn is_timed(&self) -> bool {
        self.most_words.is_none() && Pace::of(&G::default()).is_fast()
    }

    /// Each situation that an earlier check has reached, and the way to it.
    pub(super) fn kept(&self) -> &[(String, Case<G>)] {
        &self.kept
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

    /// Each game with its words, and the simpler ones that proptest can make of it. Each scenario
    /// adds games, and changes none of the others.
    pub(super) fn cases(&self) -> impl Iterator<Item = impl ValueTree<Value = Case<G>>> {
        let each = self.count().div_ceil(SCENARIO_SHARE);
        let parts = self.scenarios().iter().filter_map(Scenario::case).map(move |case| {
            (any::<u32>().prop_map(move |it| scenario::part(&case, it)).boxed(), each)
        });
        [(self.new_games(), self.count())].into_iter().chain(parts).flat_map(|(begun, count)| {
            let (strategy, mut runner) = (self.played_on(begun), self.runner());
            (0..count).map(move |_| strategy.new_tree(&mut runner).expect("there should be games"))
        })
    }

    /// The start of each game that begins with no scenario.
    pub(super) fn starts(&self) -> impl Iterator<Item = Replay<G>> {
        self.cases().take(self.count()).map(|case| case.current().0)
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
    pub(crate) fn with_env_overrides(&self) -> Self {
        let ProptestConfig { cases, rng_seed, .. } = ProptestConfig::default();
        let count = env::var_os("PROPTEST_CASES").map_or(self.count, |_| Some(cases as usize));
        let seed = if let RngSeed::Fixed(seed) = rng_seed { seed } else { self.seed };
        Self { count, seed, ..self.clone() }
    }

    fn new_games(&self) -> BoxedStrategy<Case<G>> {
        let games = self.games.clone();
        if !self.is_timed() {
            return games.prop_map(|game| (Replay::new(game), Vec::new())).boxed();
        }
        let seeded = |(game, seed): (G, u32)| {
            (Replay::new(crate::reseeded(&game, seed.into()).unwrap_or(game)), Vec::new())
        };
        (games, any::<u32>()).prop_map(seeded).boxed()
    }

    /// Adds random words to each game.
    fn played_on(&self, begun: BoxedStrategy<Case<G>>) -> impl Strategy<Value = Case<G>> + use<G> {
        let most_words = self.most_words.unwrap_or(MOST_WORDS);
        let rolls: BoxedStrategy<Vec<Roll>> = match self.is_timed() {
            true => timed_rolls(Pace::of(&G::default())).boxed(),
            false => rolls(most_words, self.longest_wait, self.holds_keys).boxed(),
        };
        let correct_rules = self.correct_rules;
        (begun, rolls).prop_map(move |((start, mut words), rolls)| {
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

    /// Proptest says how many games there are, so here a third of them begin with a scenario.
    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let cases = Vec::from_iter(self.scenarios().iter().filter_map(Scenario::case));
        let mut begun = self.new_games();
        if !cases.is_empty() {
            let choose = move |(new, which, part): (Case<G>, usize, u32)| {
                cases.get(which % (3 * cases.len())).map_or(new, |it| scenario::part(it, part))
            };
            begun = (begun, any::<usize>(), any::<u32>()).prop_map(choose).boxed();
        }
        let replays = self.played_on(begun).prop_map(|(start, words)| start.with_words(&words));
        Ok(Box::new(replays.new_tree(runner)?))
    }
}
