//! Snake, step 3: decide whether a move crashes, before anything has moved.
//!
//! The head is about to enter `target`. That is a crash exactly when `target` is off the board, or
//! the snake will still be there. The tail leaves its cell on this tick, unless the snake `grows`.
//!
//! The board is at least 2 by 2. The snake has one cell or more, and may fill the board. Your
//! answer must cost no more for a snake of 10,000 cells than for one of 10.
//!
//! You have `board.contains(cell)`, `body.head()`, `body.tail()`, and the snake's cells twice:
//! `body.order` is a `VecDeque`, head first, and `body.taken` is a `HashSet`.
//!
//! Check it with `cargo course check snake/crashes`.

use snake::Body;
use state_core::{Board, Cell};

/// Whether moving the head to `target` ends the game.
pub fn crashes(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    todo!()
}
