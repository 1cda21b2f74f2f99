use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Cell};

/// A value for every cell of a board. It prints as a list of rows.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    board: Board,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with the same value everywhere.
    pub fn filled(board: Board, value: T) -> Self {
        Self { board, values: vec![value; board.area()] }
    }

    /// A grid built by asking for each cell's value, in reading order.
    pub fn from_fn(board: Board, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(board.area());
        values.extend(board.cells().map(value_at));
        Self { board, values }
    }

    /// The board that it covers.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The value at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.place(cell).map(|place| self.values[place])
    }

    /// Changes the value at `cell`. Off the board there is nothing to change.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(place) = self.place(cell) {
            self.values[place] = value;
        }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.values.chunks(self.board.width.max(1) as usize)
    }

    #[inline]
    fn place(&self, cell: Cell) -> Option<usize> {
        let width = self.board.width as usize;
        self.board.contains(cell).then(|| cell.row as usize * width + cell.column as usize)
    }
}

impl<T: Copy + Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<T>>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(de::Error::custom(format!("row {row} is not as long as row 0")));
        }
        let board = Board::new(width as i32, rows.len() as i32);
        Ok(Self { board, values: rows.into_iter().flatten().collect() })
    }
}

impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.values.chunks(self.board.width.max(1) as usize)).finish()
    }
}
