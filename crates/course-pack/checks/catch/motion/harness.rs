//! Joins the student's file to its check.

use catch::Catch;

pack_macros::harness!("catch/motion", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Catch) -> Catch {
    game.rules.advance = answer::advance;
    game
}
