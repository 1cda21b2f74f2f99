//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::prelude::*;

use crate::{Config, Snake, Turns};

/// Random games on boards so small that the snake often meets its tail, or fills them.
pub fn random_play() -> RandomPlay<Snake> {
    let turns = prop_oneof![Just(Turns::Queue), Just(Turns::Latest)];
    let games = (2..=6, 2..=5, prop::bool::weighted(0.6), 1..=4u32, turns, 1..=4u32, 0..50u64)
        .prop_map(|(width, height, wrap, growth, turns, queue_limit, seed)| {
            Snake::new(Config { width, height, wrap, growth, turns, queue_limit, seed })
        });
    RandomPlay::new(games).games(500).with_scenarios("replays")
}
