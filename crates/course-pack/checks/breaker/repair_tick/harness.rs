//! Joins the student's file to its check.

use answer::Bouncer;
use course_pack::checks::breaker::repair_tick::Level;
use lesson_kit::Boxed;

pack_macros::harness!("breaker/repair-tick", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Level>) -> Boxed<Level> {
    game.played_by(|level| level.played_by(Bouncer::new, Bouncer::tick, Bouncer::picture))
}
