//! Breaker: bounce off the side walls.

use breaker::Velocity;
use state_core::Cell;

/// The ball's velocity after any bounce off a side wall.
pub fn off_side_walls(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    let target = ball + velocity;
    if (0..width).contains(&target.column) {
        velocity
    } else {
        Velocity { across: -velocity.across, ..velocity }
    }
}
