//! Snake, step 1: draw a snake from its coordinates.
//!
//! Return the board as text, with a newline after every row, the last one too:
//!
//! ```text
//! .....      @  the head        body = [[3, 1], [2, 1], [2, 2]]
//! ..o@.      o  the rest        food = Some([0, 3])
//! ..o..      *  the food
//! *....      .  nothing
//! ```
//!
//! A cell is `Cell::new(column, row)`, counted from the top left. You have `board.width` and
//! `board.height`, `body.head()`, and `body.taken.contains(&cell)`. Food never lies on the snake.
//!
//! Check it with `cargo course check snake/draw`.

use snake::Body;
use state_core::{Board, Cell};

/// The board as text.
pub fn draw(board: Board, body: &Body, food: Option<Cell>) -> String {
    todo!()
}
