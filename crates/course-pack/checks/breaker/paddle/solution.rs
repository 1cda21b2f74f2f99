//! Breaker: send the ball back with a paddle that steers and carries it.

use breaker::{Flight, Hit, Velocity};
use state_core::Cell;
use state_core::paddle::Slide;

/// The flight of a ball that is heading for the bottom row, or `None` if the paddle is not there.
pub fn off_paddle(ball: Cell, velocity: Velocity, slide: Slide, width: i32) -> Option<Flight> {
    let off_centre = (ball + velocity).column - slide.to;
    if off_centre.abs() > 1 {
        return None;
    }
    // Steering and carrying are what bring every cell within the player's reach.
    let steered = Velocity::new(off_centre, -1);
    let carried = (ball.column + slide.to - slide.from).clamp(0, width - 1);
    Some(Flight { ball: Cell::new(carried, ball.row), velocity: steered, hit: Hit::Paddle })
}
