//! Snake, better controls: keep quick keys in a queue, so that the second does not erase the first.
//!
//! The queue holds wishes, with the oldest at the front. A wish is a real turn if it is neither the
//! way the snake is `moving` nor the opposite way.
//!
//! - After `queue_turn`, `key` is the newest wish in the queue, whichever key it is. But a queue
//!   that already had `limit` wishes is unchanged. `limit` is from 1 to `u32::MAX`, and the queue
//!   never has more wishes than that.
//! - `next_turn` returns the oldest real turn, so that a useless wish does not waste a tick.
//!   Afterwards the queue holds only the wishes that came after that turn. If there is no real
//!   turn, the result is `None` and the queue is empty.
//!
//! You have `opposite()` on a `Direction`. A `VecDeque` is a list that can grow and shrink cheaply
//! at both ends.
//!
//! Check it with `cargo course check snake/turn-queue`.

use std::collections::VecDeque;

use state_core::Direction;

/// A key was pressed: store it, whichever key it is, if there is room.
pub fn queue_turn(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    todo!()
}

/// On a tick: take the next real turn out of the queue, if there is one.
pub fn next_turn(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    todo!()
}
