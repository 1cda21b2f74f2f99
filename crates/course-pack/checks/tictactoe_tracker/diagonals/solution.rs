//! Say whether a cell is on each diagonal.

/// Whether a cell is on the diagonal from the top left corner to the bottom right.
pub fn on_diagonal(row: usize, column: usize) -> bool {
    row == column
}

/// Whether a cell is on the diagonal from the top right corner to the bottom left.
pub fn on_anti_diagonal(size: usize, row: usize, column: usize) -> bool {
    row + column == size - 1
}
