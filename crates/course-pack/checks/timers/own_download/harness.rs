//! Joins the student's file to its check.

use course_pack::checks::timers::own_download::Fetch;
use lesson_kit::Boxed;

pack_macros::harness!("timers/own-download", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Fetch>) -> Boxed<Fetch> {
    game.played_by(|_| answer::new_game())
}
