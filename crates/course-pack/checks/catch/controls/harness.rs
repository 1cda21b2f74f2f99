//! Joins the student's file to its check.

use catch::Catch;

pack_macros::harness!("catch/controls", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Catch) -> Catch {
    game.rules.controls = answer::controls;
    game
}
