//! Find the winner by looking along every line of the board.
//!
//! `winner` and `row_winner` are written for you. Read them, then replace each `todo!()` below:
//! first the one in `column_winner`, then the one in `diagonal_winner`.
//!
//! Two methods of the board are all that you need:
//!
//! - `board.size()` is the number of rows, and of columns. It is not always 3.
//! - `board.mark(row, column)` is `Some(Player::X)`, `Some(Player::O)`, or `None` for an empty
//!   cell. Both numbers count from 0, so the top left cell is `board.mark(0, 0)`.
//!
//! Check it with `cargo course check tictactoe-tracker/scan`, as often as you like.
//! If you are stuck, try `cargo course hint tictactoe-tracker/scan`.

use tictactoe_tracker::{Board, Player};

/// The player who has filled a row, a column or a diagonal, if either has.
pub fn winner(board: &Board) -> Option<Player> {
    // `or_else` asks the next question only if the answer so far is `None`.
    row_winner(board).or_else(|| column_winner(board)).or_else(|| diagonal_winner(board))
}

/// The player who has filled a row.
fn row_winner(board: &Board) -> Option<Player> {
    for row in 0..board.size() {
        let first = board.mark(row, 0);
        let all_match = (0..board.size()).all(|column| board.mark(row, column) == first);
        if first.is_some() && all_match {
            return first;
        }
    }
    None
}

/// The player who has filled a column.
fn column_winner(board: &Board) -> Option<Player> {
    todo!()
}

/// The player who has filled either diagonal: top left to bottom right, or top right to bottom left.
fn diagonal_winner(board: &Board) -> Option<Player> {
    todo!()
}
