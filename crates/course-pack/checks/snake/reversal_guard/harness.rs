//! Joins the student's file to its check.

use course_pack::checks::snake::reversal_guard::with_careless_keys;
use snake::Snake;

pack_macros::harness!("snake/reversal-guard", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Snake) -> Snake {
    game.rules.heading = answer::heading;
    with_careless_keys(game)
}
