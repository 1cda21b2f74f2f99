//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::prelude::*;
use state_core::Cell;

use crate::{Breaker, Config};

/// Random games on small boards, from one brick to many, so that the ball is often blocked.
pub fn random_play() -> RandomPlay<Breaker> {
    let places = prop::collection::vec((0..8, 0..6), 1..=24);
    let games = (4..=8, 4..=8, places, 1..=3u32).prop_map(|(width, height, places, lives)| {
        let fit = |(column, row)| Cell::new(column % width, row % (height - 2));
        let bricks = places.into_iter().map(fit).collect();
        Breaker::new(Config { width, height, bricks, lives })
    });
    RandomPlay::new(games).holding_keys().with_scenarios("replays")
}
