//! How one generation leads to the next. Each of these rules is a pure function.

use state_core::{Board, Cell, Grid};

use crate::living;

/// The generation after `old`, built separately so that every cell reads the same old grid.
pub fn next_generation(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    let neighbours = count_neighbours(old, wrap);
    Grid::from_fn(old.board(), |cell| match (old.get(cell), neighbours.get(cell)) {
        (Some(is_alive), Some(count)) => lives(is_alive, count),
        _ => false,
    })
}

/// Born with three living neighbours; survives with two or three.
pub fn lives(is_alive: bool, neighbours: u8) -> bool {
    neighbours == 3 || (is_alive && neighbours == 2)
}

/// How many living neighbours each cell has. Most cells are dead, so it is less work for the living
/// to tell their neighbours than for every cell to ask.
pub fn count_neighbours(cells: &Grid<bool>, wrap: bool) -> Grid<u8> {
    let mut counts = Grid::filled(cells.board(), 0);
    for cell in living(cells) {
        for neighbour in around(cells.board(), cell, wrap) {
            if let Some(count) = counts.get(neighbour) {
                counts.set(neighbour, count + 1);
            }
        }
    }
    counts
}

/// The eight cells that touch `cell`. Without `wrap`, some may be off the board.
pub fn around(board: Board, cell: Cell, wrap: bool) -> [Cell; 8] {
    let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    steps.map(|(across, down)| {
        let neighbour = cell.offset(across, down);
        if wrap { board.wrap(neighbour) } else { neighbour }
    })
}

// `course new --from` leaves out the rest of this file.
pub use crate::rulebook::Rules;
