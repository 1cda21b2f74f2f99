//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::prelude::*;

use super::RANDOM_SIDE;
use crate::{Config, Life};

/// Random drawing on boards so small that most cells are near an edge.
pub fn random_play() -> RandomPlay<Life> {
    let games = (3..=RANDOM_SIDE, 3..=RANDOM_SIDE, any::<bool>())
        .prop_map(|(width, height, wrap)| Life::new(Config { width, height, wrap }));
    RandomPlay::new(games).with_scenarios("replays")
}
