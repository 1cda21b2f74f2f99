//! Snake, step 2: move. The snake gains a head at `target`, and loses its tail unless it `grows`.
//!
//! Its cells are kept twice, and both copies must be right afterwards: `body.order` is a
//! `VecDeque`, head first, and `body.taken` is a `HashSet`.
//!
//! The move is known to be safe, but `target` may be the very cell that the tail is leaving.
//! Touch only the two ends: a snake of 10,000 cells must cost no more to move than one of 10.
//!
//! Check it with `cargo course check snake/advance`.

use snake::Body;
use state_core::Cell;

/// Moves the snake by one cell.
pub fn advance(body: &mut Body, target: Cell, grows: bool) {
    todo!()
}
