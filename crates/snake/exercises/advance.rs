//! Snake, step 2: move the snake by one cell.
//!
//! After the call:
//!
//! - The head is at `target`, and the old cells follow it in the same order as before.
//! - If `grows` is true, the snake is one cell longer. If not, it has the same length as before.
//! - `body.order` and `body.taken` hold exactly the same cells.
//!
//! The snake has one cell or more. The move is always safe, but `target` may be the cell that the
//! tail is leaving. It may also be far from the head, when the snake crosses an edge of the board.
//!
//! Your answer must cost no more for a snake of 10,000 cells than for one of 10: the cells in the
//! middle must stay where they are in memory.
//!
//! You have the snake's cells twice: `body.order` is a `VecDeque`, head first, and `body.taken` is
//! a `HashSet`.
//!
//! Check it with `cargo course check snake/advance`.

use snake::Body;
use state_core::Cell;

/// Moves the snake by one cell.
pub fn advance(body: &mut Body, target: Cell, grows: bool) {
    todo!()
}
