//! Catch: build the world of a new game, from the config alone.
//!
//! Positions are centres. x goes from 0 at the left side to `config.width` at the right. y is 0 at
//! the top, and grows downward. In the world that you return:
//!
//! - The paddle is in the middle of the board.
//! - The ball just touches the top.
//! - `config.spawns[0]`, a fraction from 0 to 1, says how far to the right the ball is. At 0 it
//!   just touches the left side, and at 1 it just touches the right side. At any other value it is
//!   that fraction of the way from the first position to the second.
//! - `score`, `misses` and `turn` are 0, and the mode is `Mode::Playing`.
//!
//! You have `World { paddle, ball, score, misses, turn, mode }`, `Paddle { x }`, `Ball { x, y }`
//! and the ball's `config.radius`. The config is always valid, so you do not need to check it.
//! Every length is above 0, and may be far below 1. `spawns` has one number or more. The paddle and
//! the ball may each be as wide as the board, and the ball may be wider than the paddle.
//!
//! Check it with `cargo course check catch/new-game`.

use catch::{Ball, Config, Mode, Paddle, World};

/// The world before its first tick.
pub fn new_game(config: &Config) -> World {
    todo!()
}
