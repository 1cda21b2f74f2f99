//! A wrong rule that is easy to write.

use lesson_kit::Mistake;
use state_core::Grid;

use crate::Life;
use crate::laws::neighbours;
use crate::rules::lives;

pub(super) fn all() -> Vec<Mistake<Life>> {
    vec![Mistake {
        name: "update-in-place",
        does: "Overwrites each cell in turn, while its neighbours still need the old value.",
        tempting: "One grid and one loop look like enough, and each cell follows the right rule.",
        swap: |mut game| {
            game.rules.next_generation = in_place;
            game
        },
    }]
}

fn in_place(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    let mut cells = old.clone();
    for cell in old.board().cells() {
        let is_alive = cells.get(cell) == Some(true);
        cells.set(cell, lives(is_alive, neighbours(&cells, cell, wrap)));
    }
    cells
}
