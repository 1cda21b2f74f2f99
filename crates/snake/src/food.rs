//! Where food appears. Saved replays depend on every detail here, so none may change.

use state_core::{Board, Cell, Dice, Grid};

use crate::{Body, Config};

/// Enough that a board which is 99% full almost never needs the slow way.
const DARTS: usize = 1000;

/// A free cell for the food after `score` meals, each as likely as any other; `None` if there is none.
pub(crate) fn place(config: &Config, body: &Body, score: u64) -> Option<Cell> {
    // The dice are made from the state, so there is nothing hidden to save or to rewind.
    let mut dice = Dice::new(config.seed ^ score.rotate_left(32));
    let board = config.board();
    throw_darts(board, body, &mut dice).or_else(|| pick_from_free_cells(board, body, &mut dice))
}

/// Quick, but it could miss forever, so it stops after some tries.
fn throw_darts(board: Board, body: &Body, dice: &mut Dice) -> Option<Cell> {
    let mut roll = |sides: i32| dice.roll(sides as usize) as i32;
    let mut darts =
        (0..DARTS.min(board.area())).map(|_| Cell::new(roll(board.width), roll(board.height)));
    darts.find(|cell| !body.taken.contains(cell))
}

/// Reads the whole board, but always ends.
fn pick_from_free_cells(board: Board, body: &Body, dice: &mut Dice) -> Option<Cell> {
    let mut is_free = Grid::filled(board, true);
    for &cell in &body.order {
        is_free.set(cell, false);
    }
    let free: Vec<Cell> = board.cells().filter(|&cell| is_free.get(cell) == Some(true)).collect();
    free.get(dice.roll(free.len())).copied()
}
