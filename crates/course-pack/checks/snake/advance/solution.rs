//! Snake, step 2: move the snake by one cell.

use snake::Body;
use state_core::Cell;

/// Moves the snake by one cell.
pub fn advance(body: &mut Body, target: Cell, grows: bool) {
    // The tail goes first. The head may be taking its cell, which must end up in the set.
    if !grows && let Some(tail) = body.order.pop_back() {
        body.taken.remove(&tail);
    }
    body.order.push_front(target);
    body.taken.insert(target);
}
