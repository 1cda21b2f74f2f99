//! Snake, made pleasant: keep quick keys in a queue, so that the second does not erase the first.
//!
//! A key joins the back of the queue, and the tick takes from the front. Two refinements:
//!
//! - The queue holds at most `limit` keys. A key that finds it full is dropped.
//! - A wish that is no turn (the way the snake is `moving`, or `moving.opposite()`) must not cost
//!   a tick. The tick throws it away and looks at the next. Wishes behind the first real turn
//!   stay in the queue.
//!
//! Check it with `cargo course check snake/turn-queue`.

use std::collections::VecDeque;

use state_core::Direction;

/// A key was pressed: store it, whichever key it is, if there is room.
pub fn queue_turn(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    todo!()
}

/// The tick has come: take the next real turn out of the queue, if there is one.
pub fn next_turn(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    todo!()
}
