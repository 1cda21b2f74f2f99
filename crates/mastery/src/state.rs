use serde::{Deserialize, Serialize};
use state_core::{Board, Cell, Grid};

/// What is chosen before the game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// Whether opposite edges are joined. If not, all beyond the edge is dead.
    pub wrap: bool,
}

impl Config {
    /// The board that the cells live on.
    pub fn board(&self) -> Board {
        Board::new(self.width, self.height)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self { width: 40, height: 30, wrap: false }
    }
}

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// For each cell, whether it is alive.
    pub cells: Grid<bool>,
    /// How many are alive, kept so that showing the number does not mean counting.
    pub population: usize,
    /// How many generations have gone before this one.
    pub generation: u64,
}

impl State {
    /// Generation 0, with just these cells alive. Any that are off the board are left out.
    pub fn new(board: Board, alive: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Grid::filled(board, false);
        for cell in alive {
            cells.set(cell, true);
        }
        Self { population: population(&cells), cells, generation: 0 }
    }

    /// Whether `cell` is on the board and alive.
    pub fn is_alive(&self, cell: Cell) -> bool {
        self.cells.get(cell) == Some(true)
    }
}

/// What a tick is about to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// Flip each of these cells, and no more. They are on the board, distinct and sorted.
    Toggle(Vec<Cell>),
    /// Put this generation in place of the old one.
    Advance(Grid<bool>),
}

/// The living cells of a grid, in reading order.
pub fn living(cells: &Grid<bool>) -> Vec<Cell> {
    let mut living = Vec::new();
    // Comparing a whole row at once is quick, and on a large board most rows are empty.
    let empty = vec![false; cells.board().width as usize];
    for (row, cells) in cells.rows().enumerate().filter(|&(_, cells)| cells != empty) {
        for (column, &is_alive) in cells.iter().enumerate() {
            if is_alive {
                living.push(Cell::new(column as i32, row as i32));
            }
        }
    }
    living
}

pub(crate) fn population(cells: &Grid<bool>) -> usize {
    living(cells).len()
}

pub(crate) fn picture(cells: &Grid<bool>) -> String {
    cells.board().draw(|cell| if cells.get(cell) == Some(true) { '#' } else { '.' })
}
