//! Joins the student's file to its check.

use breaker::Breaker;

pack_macros::harness!("breaker/side-walls", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Breaker) -> Breaker {
    game.rules.off_side_walls = answer::off_side_walls;
    game
}
