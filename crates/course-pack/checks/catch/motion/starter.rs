//! Catch: make the world that follows one tick of play.
//!
//! Positions are centres, y grows downward, and a speed is per second, so a tick moves a thing by
//! `speed / TICKS_PER_SECOND`. Every size and speed named here is a field of `config`.
//!
//! 1. The paddle moves at `paddle_speed`, leftward if `axis` is -1 and rightward if it is 1. All of
//!    its `paddle_width` stays between 0 and `width`.
//! 2. The ball falls at `ball_speed`.
//! 3. It has landed if its lowest point (see `radius`) is now at or below the paddle's top, which
//!    is `paddle_height` above `height`. It is caught if any of it is over the paddle's new place,
//!    even just touching an end: then `score` gains 1, and otherwise `misses` does. Either way
//!    `turn` gains 1 and the ball becomes `new_ball(config, turn)`, with that new `turn`.
//! 4. Once `misses` reaches `lives`, the mode is `Mode::Over`.
//!
//! The values are `World { paddle, ball, score, misses, turn, mode }`, `Paddle { x }` and
//! `Ball { x, y }`. `f64::from(axis)` and `u64::from(config.lives)` give the types that you need.
//!
//! Check it with `cargo course check catch/motion`.

use catch::{Ball, Config, Mode, Paddle, TICKS_PER_SECOND, World, new_ball};

/// The world after one tick of play: the paddle moves, the ball falls, and perhaps it lands.
pub fn advance(config: &Config, world: World, axis: i32) -> World {
    todo!()
}
