use serde::{Deserialize, Serialize};

use crate::Cell;

/// The extent of a game: columns `0..width` and rows `0..height`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Board {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.column) && (0..self.height).contains(&cell.row)
    }

    /// Where `cell` comes back in, if opposite edges are joined.
    ///
    /// # Panics
    /// If a side is 0.
    #[inline]
    pub fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.column.rem_euclid(self.width), cell.row.rem_euclid(self.height))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Cell::new(column, row)))
    }

    /// Draws the board as text: a character for each cell, and a newline after each row.
    pub fn draw(self, mut glyph: impl FnMut(Cell) -> char) -> String {
        let mut picture = String::new();
        for row in 0..self.height {
            picture.extend((0..self.width).map(|column| glyph(Cell::new(column, row))));
            picture.push('\n');
        }
        picture
    }
}
