//! What the lab, the tests and replay files need to know of the game. None of it is the game.

use lesson_kit::view::View;
use lesson_kit::{Lesson, MAX_SIDE, RandomPlay, Refusal};
use proptest::prelude::*;
use serde::Deserialize;
use state_core::Game;

use crate::{Config, Paddle, Side, Slide, State, view};

/// The `[start]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    paddle: Option<i32>,
}

impl Lesson for Paddle {
    const NAME: &'static str = "your-game";

    type Config = Config;
    type Start = Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 2..=MAX_SIDE)?;
        Ok(Self { config })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn start_from(&self, start: Start) -> Result<State, Refusal> {
        Ok(State { paddle: start.paddle.unwrap_or(self.start().paddle) })
    }

    fn keys(&self) -> Vec<Side> {
        vec![Side::Left, Side::Right]
    }

    fn view() -> View<Self> {
        view::view()
    }

    fn describe(&self, &Slide { from, to }: &Slide) -> String {
        if from == to {
            format!("Stay at column {from}.")
        } else {
            format!("Slide from column {from} to column {to}.")
        }
    }
}

/// Random games on short rows, where the ends are soon reached.
pub fn random_play() -> RandomPlay<Paddle> {
    let games = (2..=10).prop_map(|width| Paddle { config: Config { width } });
    RandomPlay::new(games).holding_keys().with_scenarios("replays")
}
