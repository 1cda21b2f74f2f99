//! Joins the student's file to its check.

use snake::Snake;

pack_macros::harness!("snake/whole-game", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Snake) -> Snake {
    game.rules.may_replace = answer::may_replace;
    game.rules.plan = answer::plan;
    game
}
