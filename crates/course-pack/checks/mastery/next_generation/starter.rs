//! Work out the next generation of Life. The lesson for this one is `LIFE.md`, a folder up.
//!
//! Each cell has eight neighbours, counting the corners. A dead cell is born if exactly three of
//! them are alive. A living cell survives if two or three are. Every other cell is dead.
//!
//! With `wrap`, opposite edges of the board are joined. Without it, all beyond the edge is dead.
//! The board is at least 3 by 3, and need not be square.
//!
//! - `old.get(cell)` is `Some(true)` for a living cell, `Some(false)` for a dead one, and `None` off
//!   the board.
//! - `old.board()` has `width`, `height`, `cells()`, `contains(cell)` and `wrap(cell)`.
//! - `cell.offset(across, down)` is another cell. The type is `state_core::Cell`.
//! - A grid has `clone()` and `set(cell, value)`, and can be made by `Grid::filled(board, value)`
//!   or `Grid::from_fn(board, |cell| value)`.
//!
//! Check it with `cargo course check mastery/next-generation`.

use state_core::Grid;

/// The generation after `old`.
pub fn next_generation(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    todo!()
}
