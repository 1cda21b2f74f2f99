//! Joins the student's file to its check.

use state_core::paddle::Paddle;

pack_macros::harness!("state-core/latest-wish", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Paddle) -> Paddle {
    game.rules.wished_step = answer::wished_step;
    game
}
