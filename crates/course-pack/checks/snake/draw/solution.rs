//! Snake, step 1: draw a snake from its coordinates.

use snake::Body;
use state_core::{Board, Cell};

/// The board as text.
pub fn draw(board: Board, body: &Body, food: Option<Cell>) -> String {
    board.draw(|cell| {
        if body.order.front() == Some(&cell) {
            '@'
        } else if body.taken.contains(&cell) {
            'o'
        } else if food == Some(cell) {
            '*'
        } else {
            '.'
        }
    })
}
