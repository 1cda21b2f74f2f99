//! Breaker: send the ball back with a paddle that steers and carries it.
//!
//! The ball's target, `ball + velocity`, is in the bottom row. On this same tick the paddle's
//! centre moves from column `slide.from` to column `slide.to`. That is one column at most. The
//! paddle is three cells wide, and it arrives before the ball does. The board's columns are
//! `0..width`, and `width` is from 4 to 2048.
//!
//! The result is `None` exactly when the paddle does not cover the target. Otherwise it is a flight
//! with `Hit::Paddle`, in which:
//!
//! - The paddle has steered the ball. It goes upward: to the left from the paddle's left cell,
//!   straight up from its centre, and to the right from its right cell.
//! - The paddle has carried the ball. It is still in its own row, and has moved sideways from its
//!   own column just as the paddle moved, but never out of `0..width`.
//!
//! You have:
//!
//! - `Flight { ball, velocity, hit }`.
//! - `ball.column`, `ball.row` and `Cell::new(column, row)`.
//! - `Velocity::new(across, down)`. Left is an `across` of -1, right is 1, and straight is 0.
//!   Upward is a `down` of -1.
//!
//! Check it with `cargo course check breaker/paddle`.

use breaker::{Flight, Hit, Velocity};
use state_core::Cell;
use state_core::paddle::Slide;

/// The flight of a ball that is heading for the bottom row, or `None` if the paddle is not there.
pub fn off_paddle(ball: Cell, velocity: Velocity, slide: Slide, width: i32) -> Option<Flight> {
    todo!()
}
