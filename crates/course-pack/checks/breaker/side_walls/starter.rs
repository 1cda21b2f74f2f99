//! Breaker: bounce off the side walls.
//!
//! The board's columns are `0..width`. If the ball's next column would be off the board, it turns
//! round sideways: `across` changes its sign. Otherwise its velocity stays as it is. Up and down
//! are the business of other rules.
//!
//! Nothing moves here. You answer a question, and the tick acts on your answer.
//!
//! You have `ball.column`, `velocity.across`, `velocity.down` and `Velocity::new(across, down)`.
//! `ball + velocity` is the cell that the ball is heading for.
//!
//! Check it with `cargo course check breaker/side-walls`.

use breaker::Velocity;
use state_core::Cell;

/// The ball's velocity once the side walls have had their say.
pub fn off_side_walls(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    todo!()
}
