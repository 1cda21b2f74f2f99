//! Joins the student's file to its check.

use course_pack::checks::state_core::crossing::Crossing;
use lesson_kit::Boxed;

pack_macros::harness!("state-core/crossing", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Crossing>) -> Boxed<Crossing> {
    game.played_by(|_| answer::new_game())
}
