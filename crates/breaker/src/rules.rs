//! The game's rules. Each depends only on its arguments. All are pure functions except
//! `remember`, which changes the trail that it is given.

use std::collections::VecDeque;

use state_core::paddle::Slide;
use state_core::{Cell, CellSet};

use crate::{Flight, Hit, Velocity};

/// The ball's velocity after any bounce off a side wall.
pub fn off_side_walls(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    let target = ball + velocity;
    if (0..width).contains(&target.column) {
        velocity
    } else {
        Velocity { across: -velocity.across, ..velocity }
    }
}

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

/// Puts `cell` at the front of the trail, and forgets all but the newest `length` cells.
pub fn remember(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_front(cell);
    trail.truncate(length);
}

// `course new --from` leaves out the rest of this file.
pub use crate::rulebook::Rules;
