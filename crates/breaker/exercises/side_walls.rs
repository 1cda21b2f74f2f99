//! Breaker: bounce off the side walls.
//!
//! The board's columns are `0..width`, and `width` is from 4 to 2048. The ball is in one of them.
//! Return a velocity that keeps it in them on its next step. Nothing moves here: the tick acts on
//! your answer.
//!
//! - `across` is -1, 0 or 1. It has the opposite sign if the ball was about to leave those columns.
//!   Otherwise it is unchanged.
//! - `down` is always unchanged. Other rules handle the rows.
//!
//! You have `ball.column`, `velocity.across`, `velocity.down` and `Velocity::new(across, down)`.
//! `ball + velocity` is the cell that the ball is moving towards.
//!
//! Check it with `cargo course check breaker/side-walls`.

use breaker::Velocity;
use state_core::Cell;

/// The ball's velocity after any bounce off a side wall.
pub fn off_side_walls(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    todo!()
}
