//! Joins the student's file to its check.

use course_pack::checks::timers::cooldown::Cannon;
use lesson_kit::Boxed;

pack_macros::harness!("timers/cooldown", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Cannon>) -> Boxed<Cannon> {
    game.played_by(|_| answer::new_game())
}
