//! Catch: make the world that follows one tick of play.
//!
//! Positions are centres, and y grows downward. Speeds are per second, and a second has
//! `TICKS_PER_SECOND` ticks. In the world that you return:
//!
//! - The paddle has moved for one tick at `paddle_speed`: left if `axis` is -1, right if it is 1,
//!   and not at all if it is 0. It stops at a side, so all of it is between 0 and `width`.
//! - The ball has fallen straight down for one tick at `ball_speed`, unless that fall lands it. It
//!   lands when its lowest point is at or below the paddle's top, wherever the paddle is. That top
//!   is `paddle_height` above the bottom, where y is `height`.
//! - A ball that landed is counted once. `score` is 1 higher if any part of the ball is over the
//!   paddle's new position, even if it only touches an end. Otherwise `misses` is 1 higher.
//! - After any landing, `turn` is 1 higher, and the ball is the new ball for that new `turn`.
//! - The mode is `Mode::Over` if `misses` has reached `lives`. Everything else is unchanged.
//!
//! Every length and speed is above 0, and may be very small or very large. The paddle and the ball
//! may each be as wide as the board, and the ball may be wider than the paddle. `lives` is 1 or
//! more.
//!
//! You have:
//!
//! - `World { paddle, ball, score, misses, turn, mode }`, `Paddle { x }` and `Ball { x, y }`.
//! - In `config`: `width`, `height`, `paddle_width`, `paddle_height`, the ball's `radius`,
//!   `paddle_speed`, `ball_speed` and `lives`.
//! - `new_ball(config, turn)`, which makes the ball for a turn.
//! - `f64::from(axis)` and `u64::from(config.lives)`, which give the types that you need.
//!
//! Check it with `cargo course check catch/motion`.

use catch::{Ball, Config, Mode, Paddle, TICKS_PER_SECOND, World, new_ball};

/// The world after one tick of play: the paddle moves, the ball falls, and perhaps it lands.
pub fn advance(config: &Config, world: World, axis: i32) -> World {
    todo!()
}
