//! A kinder Snake: it ignores a turn into the wall.
//!
//! If `heading` would take the head off the board, the snake keeps its `state.direction` instead.
//! A board that wraps (`config.wrap`) has no walls. All else is as in `rules::plan`, which you may
//! call.
//!
//! Check it with `cargo course check your-pack/your-exercise`.

use snake::rules::{self, Crashes};
use snake::{Config, Decision, State};
use state_core::Direction;

/// What happens if the player wants to move towards `heading`.
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    todo!()
}
