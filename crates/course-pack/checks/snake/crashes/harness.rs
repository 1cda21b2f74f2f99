//! Joins the student's file to its check.

use snake::Snake;

pack_macros::harness!("snake/crashes", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Snake) -> Snake {
    game.rules.crashes = answer::crashes;
    game
}
