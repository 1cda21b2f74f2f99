//! Compute the next generation of Life. The lesson for this exercise is `LIFE.md`, one folder up.
//!
//! Return a grid of the same size as `old`. Each cell has eight neighbours, including the diagonal
//! ones. A cell is alive in the new grid in exactly these two cases:
//!
//! - It is dead in `old`, and exactly three of its neighbours are alive in `old`.
//! - It is alive in `old`, and two or three of its neighbours are alive in `old`.
//!
//! With `wrap`, opposite edges of the board are joined. Without it, everything beyond the edge is
//! dead. Each side of the board is from 3 to 2048, and the board is not always square.
//!
//! You have:
//!
//! - `old.get(cell)`, which is `Some(true)` for a living cell, `Some(false)` for a dead one, and
//!   `None` off the board.
//! - `old.board()`, which has `width`, `height`, `cells()`, `contains(cell)` and `wrap(cell)`.
//! - `cell.offset(across, down)`, which is another cell. The type is `state_core::Cell`.
//! - `clone()` and `set(cell, value)` on a grid, and two ways to make one:
//!   `Grid::filled(board, value)` and `Grid::from_fn(board, |cell| value)`. `|cell| value` is a
//!   closure: a small function with no name, which is called here for each cell.
//!
//! Check it with `cargo course check mastery/next-generation`.

use state_core::Grid;

/// The generation after `old`.
pub fn next_generation(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    todo!()
}
