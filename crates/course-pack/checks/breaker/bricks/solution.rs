//! Breaker: decide about the ceiling and the bricks, before the ball moves.

use breaker::{Flight, Hit, Velocity};
use state_core::{Cell, CellSet};

/// The flight of a ball that is not heading for the `bottom` row: where would it go, what is there?
pub fn fly(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let target = ball + velocity;
    let hit = if target.row < 0 {
        Hit::Ceiling
    } else if bricks.contains(&target) {
        Hit::Brick(target)
    } else {
        return Flight { ball: target, velocity, hit: Hit::Nothing };
    };

    // The bounce gives a new target, and nobody has asked about that one yet.
    let velocity = Velocity { down: -velocity.down, ..velocity };
    let target = ball + velocity;
    let is_free = (0..bottom).contains(&target.row) && !bricks.contains(&target);
    Flight { ball: if is_free { target } else { ball }, velocity, hit }
}
