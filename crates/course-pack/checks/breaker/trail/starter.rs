//! Breaker: remember where the ball has been.
//!
//! `trail` holds the ball's recent cells, newest first. Add `cell` as the newest, even if the ball
//! waited and it is there already. Then the trail must have at most `length` cells, so if it was
//! full, the oldest goes. `length` is at least 1.
//!
//! Your answer must cost no more for a trail of 10,000 than for a trail of 6: the cells that stay
//! in the trail must stay where they are in memory.
//!
//! A `VecDeque` is a list that can grow and shrink cheaply at both ends. Look up its methods at
//! <https://doc.rust-lang.org/std/collections/struct.VecDeque.html>.
//!
//! Check it with `cargo course check breaker/trail`.

use std::collections::VecDeque;

use state_core::Cell;

/// Puts `cell` at the front of the trail, and forgets all but the newest `length` cells.
pub fn remember(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    todo!()
}
