//! Breaker: remember where the ball has been.
//!
//! `trail` holds the ball's recent cells, newest first. After the call:
//!
//! - `cell` is the newest entry. It is a new entry even if the same cell was in the trail already.
//! - The older entries follow it, in the same order as before.
//! - The trail has at most `length` entries, as it had before. If it was full, its oldest entry is
//!   gone. No other entry is lost.
//!
//! `length` is from 1 to 20,000. Your answer must cost no more for a trail of 10,000 than for a
//! trail of 6: the cells that stay in the trail must stay where they are in memory.
//!
//! You have a `VecDeque`, which is a list that can grow and shrink cheaply at both ends. Its
//! methods are listed at <https://doc.rust-lang.org/std/collections/struct.VecDeque.html>.
//!
//! Check it with `cargo course check breaker/trail`.

use std::collections::VecDeque;

use state_core::Cell;

/// Puts `cell` at the front of the trail, and forgets all but the newest `length` cells.
pub fn remember(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    todo!()
}
