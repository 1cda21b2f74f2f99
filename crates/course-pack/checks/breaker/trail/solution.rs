//! Breaker: remember where the ball has been.

use std::collections::VecDeque;

use state_core::Cell;

/// Puts `cell` at the front of the trail, and forgets all but the newest `length` cells.
pub fn remember(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_front(cell);
    trail.truncate(length);
}
