//! What the lab, the tests and replay files need to know of the game. None of it is the game.

use lesson_kit::view::View;
use lesson_kit::{Lesson, RandomPlay, Refusal, Sight, StartTable};
use proptest::prelude::*;
use state_core::{Direction, Game};

use crate::{Config, Crossing, Decision, State};

impl Lesson for Crossing {
    const NAME: &'static str = "your-game";

    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 3..=40)?;
        Refusal::unless_within("lanes", config.lanes, 1..=20)?;
        Ok(Self { config })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn seed(&mut self) -> Option<&mut u64> {
        Some(&mut self.config.seed)
    }

    fn start_from(&self, table: StartTable) -> Result<State, Refusal> {
        table.over(self.start())
    }

    fn keys(&self) -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn rests(decision: &Decision) -> bool {
        *decision == Decision::Rest
    }

    fn sometimes() -> Vec<Sight<Self>> {
        vec![
            ("a frog gets home", |_, step| *step.decision == Decision::Arrive),
            ("a car hits a frog", |_, step| matches!(step.decision, Decision::Crash(_))),
        ]
    }
}

/// Random games on small boards, where rare things happen often.
pub fn random_play() -> RandomPlay<Crossing> {
    let configs = (3..=8, 1..=4).prop_map(|(width, lanes)| Config { width, lanes, seed: 0 });
    RandomPlay::new(configs.prop_map(|config| Crossing { config })).with_scenarios("replays")
}
