//! Joins the student's file to its check.

use breaker::Breaker;

pack_macros::harness!("breaker/bricks", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Breaker) -> Breaker {
    game.rules.fly = answer::fly;
    game
}
