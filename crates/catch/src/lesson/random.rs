//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::prelude::*;

use crate::{Catch, Config, TICKS_PER_SECOND};

/// Random games on boards so low that a ball lands every few ticks, some in a single tick.
///
/// All lengths and steps are whole but the radius, which has an extra eighth. So no ball is ever
/// just on a threshold, where two right answers that round differently could disagree.
pub fn random_play() -> RandomPlay<Catch> {
    let sizes = (0..=30, 1..=12, 2..=8, 1..=3, 1..=2);
    let spawns = prop::collection::vec(0..=4, 1..=3);
    let games = (sizes, 1..=8, 1..=12, 1..=3u32, spawns).prop_map(
        |((room, drop, paddle_width, paddle_height, radius), slide, fall, lives, quarters)| {
            Catch::new(Config {
                width: f64::from(10 + room),
                height: f64::from(2 * radius + drop + paddle_height),
                paddle_width: f64::from(paddle_width),
                paddle_height: f64::from(paddle_height),
                radius: f64::from(radius) + 0.125,
                paddle_speed: f64::from(slide) * TICKS_PER_SECOND,
                ball_speed: f64::from(fall) * TICKS_PER_SECOND,
                lives,
                spawns: quarters.into_iter().map(|count| f64::from(count) / 4.0).collect(),
            })
        },
    );
    // One key in four is `quit`, so many short games see more than a few long ones.
    RandomPlay::new(games).games(800).scripts(16, 8).holding_keys()
}
