//! Joins the student's file to its check.

use state_core::paddle::Paddle;

pack_macros::harness!("state-core/stay-on-board", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Paddle) -> Paddle {
    game.rules.moved_paddle = answer::moved_paddle;
    game
}
