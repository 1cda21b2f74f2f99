//! Joins the student's file to its check.

use tictactoe_tracker::TicTacToe;

pack_macros::harness!("tictactoe-tracker/winning-lines", swap);

/// Puts the answer into a game.
pub fn swap(mut game: TicTacToe) -> TicTacToe {
    game.rules.winning_lines = answer::winning_lines;
    game
}
