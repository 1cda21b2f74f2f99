//! Where food appears.

use state_core::{Cell, Dice};

use crate::{Config, Snake};

/// A free cell, each as likely as any other; `None` if there is none.
pub(crate) fn place(config: &Config, snakes: &[Snake; 2]) -> Option<Cell> {
    // The dice are made from the state, so there is nothing hidden to save or to rewind.
    let meals = snakes[0].score + snakes[1].score;
    let mut dice = Dice::new(config.seed ^ meals.rotate_left(32));
    let is_free = |cell: &Cell| snakes.iter().all(|snake| !snake.body.taken.contains(cell));
    let free: Vec<Cell> = config.board().cells().filter(is_free).collect();
    free.get(dice.roll(free.len())).copied()
}
