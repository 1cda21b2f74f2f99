//! Breaker: decide about the ceiling and the bricks, before the ball moves.
//!
//! Return the ball's `Flight` for one tick. Its target is `ball + velocity`. The target is never
//! beyond a side wall or in row `bottom`, the paddle's row: other rules handle those cases. In the
//! flight that you return:
//!
//! - `hit` says what is in the target: `Hit::Ceiling` above row 0, `Hit::Brick(target)` for a
//!   brick, and otherwise `Hit::Nothing`. No other cell is hit, so the ball can pass diagonally
//!   between two bricks.
//! - `velocity` has the opposite `down` if something was hit. Nothing else in it changes.
//! - `ball` has moved one step, by the velocity that you return. But it never enters a brick, the
//!   ceiling or row `bottom`. If that step is blocked, the ball is still in its old cell.
//!
//! The board has from 4 to 2048 columns, and `bottom` is from 3 to 2047. There may be any number of
//! bricks, all of them above row `bottom - 1`. Your answer must cost no more for 10,000 bricks than
//! for 4.
//!
//! You have:
//!
//! - `Flight { ball, velocity, hit }`. The tick uses it to remove the brick and count the score.
//! - `ball.row`, `velocity.across`, `velocity.down` and `Velocity::new(across, down)`.
//! - `bricks`, which is a `HashSet` of cells.
//!
//! Check it with `cargo course check breaker/bricks`.

use breaker::{Flight, Hit, Velocity};
use state_core::{Cell, CellSet};

/// The flight of a ball that is not heading for the `bottom` row: where would it go, what is there?
pub fn fly(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    todo!()
}
