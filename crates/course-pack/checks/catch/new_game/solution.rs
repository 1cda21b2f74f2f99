//! Catch: build the world of a new game, from the config alone.

use catch::{Ball, Config, Mode, Paddle, World};

/// The world before its first tick.
pub fn new_game(config: &Config) -> World {
    World {
        paddle: Paddle { x: config.width / 2.0 },
        ball: new_ball(config, 0),
        score: 0,
        misses: 0,
        turn: 0,
        mode: Mode::Playing,
    }
}

/// Ball number `turn`, as it appears: touching the top, and wholly between the sides.
fn new_ball(config: &Config, turn: u64) -> Ball {
    let fraction = config.spawns[(turn % config.spawns.len() as u64) as usize];
    let room = config.width - 2.0 * config.radius;
    Ball { x: config.radius + fraction * room, y: config.radius }
}
