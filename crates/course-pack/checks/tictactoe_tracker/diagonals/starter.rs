//! Say whether a cell is on each diagonal.
//!
//! Every play is on one row and one column, but only some are on a diagonal. Each function must be
//! true for exactly the cells of its own diagonal, on a board of any size. Rows and columns count
//! from 0, and the board has `size` of each, from 1 to 2048. The cell is always on the board.
//!
//! ```text
//! diagonal    anti-diagonal
//!   #...          ...#
//!   .#..          ..#.
//!   ..#.          .#..
//!   ...#          #...
//! ```
//!
//! Neither answer needs a loop.
//!
//! Check it with `cargo course check tictactoe-tracker/diagonals`.

/// Whether a cell is on the diagonal from the top left corner to the bottom right.
pub fn on_diagonal(row: usize, column: usize) -> bool {
    todo!()
}

/// Whether a cell is on the diagonal from the top right corner to the bottom left.
pub fn on_anti_diagonal(size: usize, row: usize, column: usize) -> bool {
    todo!()
}
