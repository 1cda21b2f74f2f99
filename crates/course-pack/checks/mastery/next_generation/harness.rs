//! Joins the student's file to its check.

use mastery::Life;

pack_macros::harness!("mastery/next-generation", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Life) -> Life {
    game.rules.next_generation = answer::next_generation;
    game
}
