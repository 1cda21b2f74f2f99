//! The bug: it looks the target up with its column and its row swapped.

use state_core::Cell;

pub fn dies(body: &[Cell], target: Cell) -> bool {
    body.contains(&Cell::new(target.row, target.column))
}
