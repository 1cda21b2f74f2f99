//! Catch: build the world of a new game, from the config alone.
//!
//! Positions are centres, with x running rightward from 0 to `config.width` and y downward from 0.
//!
//! - The paddle is in the middle of the board, whatever its width.
//! - The first ball just touches the top. `config.spawns[0]` is a fraction that says how far along
//!   it is: at 0 it just touches the left side, and at 1 it just touches the right. Its size is
//!   `config.radius`.
//! - `score`, `misses` and `turn` are 0, and the mode is `Mode::Playing`.
//!
//! The values are `World { paddle, ball, score, misses, turn, mode }`, `Paddle { x }` and
//! `Ball { x, y }`. The config has been validated already, so you need not check it.
//!
//! Check it with `cargo course check catch/new-game`.

use catch::{Ball, Config, Mode, Paddle, World};

/// The world before its first tick.
pub fn new_game(config: &Config) -> World {
    todo!()
}
