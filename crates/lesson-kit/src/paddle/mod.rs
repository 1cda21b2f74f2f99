//! The paddle game as a lesson. It lives here because `state-core` knows nothing of files or views.

mod view;

use include_dir::{Dir, include_dir};
use proptest::prelude::*;
use serde::Deserialize;
use state_core::Game;
use state_core::paddle::{Config, Paddle, Side, Slide, State};

use crate::view::View;
use crate::{Lesson, MAX_SIDE, RandomPlay, Refusal};

/// The `[start]` table.
#[doc(hidden)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    paddle: Option<i32>,
}

impl Lesson for Paddle {
    const NAME: &'static str = "paddle";
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/../state-core/replays");

    type Config = Config;
    type Start = Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 2..=MAX_SIDE)?;
        Ok(Self { config, ..Self::default() })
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
    let games = (2..=10).prop_map(|width| Paddle { config: Config { width }, ..Paddle::default() });
    RandomPlay::new(games).holding_keys()
}
