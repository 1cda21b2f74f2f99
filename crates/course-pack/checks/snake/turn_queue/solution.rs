//! Snake, better controls: keep quick keys in a queue, so that the second does not erase the first.

use std::collections::VecDeque;

use state_core::Direction;

/// A key was pressed: store it, whichever key it is, if there is room.
pub fn queue_turn(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    if queue.len() < limit {
        queue.push_back(key);
    }
}

/// On a tick: take the next real turn out of the queue, if there is one.
pub fn next_turn(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    while let Some(wish) = queue.pop_front() {
        if wish != moving && wish != moving.opposite() {
            return Some(wish);
        }
    }
    None
}
