//! Snake, step 1: draw a snake from its coordinates.
//!
//! Return the board as text: one character for each cell, and a newline after every row, including
//! the last. The head is `@`, the rest of the snake is `o`, the food is `*`, and an empty cell is
//! `.`. There may be no food, and food is never on the snake. Each side of the board is from 2 to
//! 2048. The snake has one cell or more, and may fill the board. For example:
//!
//! ```text
//! .....   body: [3, 1], [2, 1], [2, 2]
//! ..o@.   food: [0, 3]
//! ..o..
//! *....
//! ```
//!
//! You have:
//!
//! - `Cell::new(column, row)`. Both numbers count from 0, at the top left.
//! - `board.width` and `board.height`.
//! - `body.head()`, and `body.taken.contains(&cell)`, which is true for every cell of the snake.
//!
//! Check it with `cargo course check snake/draw`.

use snake::Body;
use state_core::{Board, Cell};

/// The board as text.
pub fn draw(board: Board, body: &Body, food: Option<Cell>) -> String {
    todo!()
}
