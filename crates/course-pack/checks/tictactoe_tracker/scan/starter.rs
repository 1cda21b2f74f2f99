//! Find the winner by looking along every line of the board.
//!
//! `winner` must return the player whose mark is in every cell of a row, a column or a diagonal. If
//! there is no such player, it returns `None`. `winner` and `row_winner` are written for you. Read
//! them, then replace each `todo!()` below: in `column_winner` and in `diagonal_winner`.
//!
//! You have:
//!
//! - `board.size()`, the number of rows, and of columns. It is from 1 to 300.
//! - `board.mark(row, column)`, which is `Some(Player::X)`, `Some(Player::O)`, or `None` for an
//!   empty cell. Both numbers count from 0, so the top left cell is `board.mark(0, 0)`.
//!
//! The code below uses closures, such as `|column| ...`. A closure is a small function with no
//! name, and its parameters are between the two bars. Your own code can use plain loops instead.
//!
//! You can check your answer as often as you like. If you need help, run
//! `cargo course hint tictactoe-tracker/scan`.
//!
//! Check it with `cargo course check tictactoe-tracker/scan`.

use tictactoe_tracker::{Board, Player};

/// The player who has filled a row, a column or a diagonal, if either has.
pub fn winner(board: &Board) -> Option<Player> {
    // `or_else` calls its closure, `|| ...`, only if the answer so far is `None`.
    row_winner(board).or_else(|| column_winner(board)).or_else(|| diagonal_winner(board))
}

/// The player who has filled a row.
fn row_winner(board: &Board) -> Option<Player> {
    for row in 0..board.size() {
        let first = board.mark(row, 0);
        // `all` is true if its closure is true for every column.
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

/// The player who has filled either diagonal: from the top left corner, or from the top right.
fn diagonal_winner(board: &Board) -> Option<Player> {
    todo!()
}
