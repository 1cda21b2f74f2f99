//! Joins the student's file to its check.

use tictactoe_tracker::TicTacToe;

pack_macros::harness!("tictactoe-tracker/undo", swap);

/// Puts the answer into a game.
pub fn swap(mut game: TicTacToe) -> TicTacToe {
    game.rules.undo = answer::undo;
    game
}
