//! Joins the student's file to its check.

use snake::Snake;

pack_macros::harness!("snake/turn-queue", swap);

/// Puts the answer into a game.
pub fn swap(mut game: Snake) -> Snake {
    game.rules.queue_turn = answer::queue_turn;
    game.rules.next_turn = answer::next_turn;
    game
}
