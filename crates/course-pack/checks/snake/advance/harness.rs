//! Joins the student's file to its check.

use snake::Snake;

pack_macros::harness!("snake/advance", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Snake) -> Snake {
    game.rules.advance = answer::advance;
    game
}
