//! Joins the student's file to its check.

use tictactoe_tracker::TicTacToe;

pack_macros::harness!("tictactoe-tracker/record-play", swap);

/// Puts the answer into a game.
pub fn swap(mut game: TicTacToe) -> TicTacToe {
    game.rules.record = answer::record;
    game
}
