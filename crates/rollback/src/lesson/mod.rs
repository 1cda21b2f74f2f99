//! What the lab, the tests and replay files need to know of the duel. None of it is the game.

mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::view::View;
use lesson_kit::{Lesson, Mistake, RandomPlay, Refusal, StartTable};
use proptest::prelude::*;

use crate::settings::{HIGHEST_LOSS, LONGEST_DELAY};
use crate::{Config, Decision, Duel, Key, Setting, State};

impl Lesson for Duel {
    const NAME: &'static str = "duel";
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");
    const CHOICES: &'static [(&'static str, &'static [&'static str])] =
        &[("cure", &["waiting", "guessing", "rollback"])];

    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("delay", config.delay, 1..=LONGEST_DELAY)?;
        Refusal::unless_within("loss", config.loss, 0..=HIGHEST_LOSS)?;
        Ok(Self { config, ..Self::default() })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::LeftUp, Key::LeftDown, Key::RightUp, Key::RightDown]
    }

    fn key_for(&self, word: &str) -> Option<Key> {
        let controls = Setting::all().flat_map(|it| [Key::Set(it), Key::Over(it)]);
        self.keys()
            .into_iter()
            .chain([Key::Lift])
            .chain(controls)
            .find(|&key| Self::key_word(key) == word)
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, Decision { pushes: [left, right], delays, .. }: &Decision) -> String {
        let [one, two] =
            delays.map(|it| it.map_or("is lost".to_owned(), |it| format!("has a delay of {it}")));
        format!("Left: {left:?}, and its message {one}. Right: {right:?}, and its message {two}.")
    }

    fn heap_bytes(&self, state: &State) -> usize {
        // Each machine keeps both players' pushes, at a byte each.
        4 * state.ticks as usize + 100 * state.in_flight.len() + 400
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}

/// Short games with rollback, on networks from perfect to very bad.
pub fn random_play() -> RandomPlay<Duel> {
    let games = (1..=4_u32, 0..=5_u32, 0..100_u64).prop_map(|(delay, loss, seed)| Duel {
        config: Config { delay, loss: 10 * loss, seed, ..Config::default() },
        ..Duel::default()
    });
    RandomPlay::new(games).games(100).scripts(25, 4).holding_keys()
}
