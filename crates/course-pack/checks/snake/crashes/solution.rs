//! Snake, step 3: decide whether a move crashes, before anything has moved.

use snake::Body;
use state_core::{Board, Cell};

/// Whether moving the head to `target` ends the game.
pub fn crashes(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let tail_makes_way = target == body.tail() && !grows;
    !board.contains(target) || (body.taken.contains(&target) && !tail_makes_way)
}
