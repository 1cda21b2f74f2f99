//! Breaker: decide about the ceiling and the bricks, before the ball moves.
//!
//! The side walls are dealt with already. The target is `ball + velocity`, and only that cell
//! is asked about, so a ball can slip diagonally between two bricks.
//!
//! - Above row 0 is `Hit::Ceiling`, and a brick is `Hit::Brick(target)`. Both flip `down`.
//! - Anything else is `Hit::Nothing`, and the ball moves to the target.
//! - After a flip the ball has a new target, so look again. If that cell is a brick, above row 0
//!   or in row `bottom`, the ball waits where it is, with its new velocity, and that second cell
//!   is not hit. Otherwise it moves there.
//!
//! Return `Flight { ball, velocity, hit }`: where the ball will be, its velocity then, and what it
//! hit. The tick removes the brick and counts the score.
//!
//! You have `ball.row`, `velocity.across`, `velocity.down` and `Velocity::new(across, down)`.
//! `bottom` is the paddle's row, and `bricks` is a `HashSet`. Your answer must cost no more for
//! 10,000 bricks than for 4, so neither walk the set nor clone it.
//!
//! Check it with `cargo course check breaker/bricks`.

use breaker::{Flight, Hit, Velocity};
use state_core::{Cell, CellSet};

/// The flight of a ball that is not heading for the `bottom` row: where would it go, what is there?
pub fn fly(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    todo!()
}
