//! Joins the student's file to its check.

use tictactoe_tracker::TicTacToe;

pack_macros::harness!("tictactoe-tracker/diagonals", swap);

/// Puts the answer into a game.
pub fn swap(mut game: TicTacToe) -> TicTacToe {
    game.rules.on_diagonal = answer::on_diagonal;
    game.rules.on_anti_diagonal = answer::on_anti_diagonal;
    game
}
