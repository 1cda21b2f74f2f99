//! What the lab, the tests and replay files need to know of the game. None of it is the game.

use crate::Lantern;
use crate::state::{Config, Decision, Key, Kind, Mode};
use lesson_kit::{Lesson, RandomPlay, Refusal, Sight, StartTable, view::View};
use proptest::strategy::Just;

impl Lesson for Lantern {
    const NAME: &'static str = "lantern";
    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Ok(Self { config })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn seed(&mut self) -> Option<&mut u64> {
        Some(&mut self.config.seed)
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::Left, Key::Right, Key::Jump]
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn sometimes() -> Vec<Sight<Self>> {
        vec![
            ("a bat is stomped", |_, step| matches!(step.decision, Decision::Use(_, Kind::Bat, _))),
            ("a pit takes a life", |_, step| matches!(step.decision, Decision::Faint(_, None))),
            ("the last life is lost", |_, step| step.after.mode == Mode::Lost),
            ("the beacon is lit", |_, step| step.after.mode == Mode::Won),
        ]
    }
}

pub fn random_play() -> RandomPlay<Lantern> {
    RandomPlay::new(Just(Lantern::default())).with_scenarios("replays")
}
