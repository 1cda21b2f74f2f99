//! Breaker: return the ball with a paddle that steers and carries.
//!
//! The ball is heading for the bottom row: its target is `ball + velocity`. On this same tick the
//! paddle's centre goes from column `slide.from` to column `slide.to`, and it gets there first.
//!
//! If the target is more than one column from the centre, return `None`: a miss. Otherwise return
//! `Some(Flight { ball, velocity, hit: Hit::Paddle })`, where the paddle
//!
//! - steers: the ball leaves upward, and `across` is the target's column minus the centre's;
//! - carries: the ball keeps its row, and moves from its own column as far as the paddle moved,
//!   but never out of `0..width`.
//!
//! You have `Cell::new(column, row)` and `Velocity::new(across, down)`. Upward is -1.
//!
//! Check it with `cargo course check breaker/paddle`.

use breaker::{Flight, Hit, Velocity};
use state_core::Cell;
use state_core::paddle::Slide;

/// The flight of a ball that is heading for the bottom row, or `None` if the paddle is not there.
pub fn off_paddle(ball: Cell, velocity: Velocity, slide: Slide, width: i32) -> Option<Flight> {
    todo!()
}
