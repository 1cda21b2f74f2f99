use state_core::{Board, Cell};

use super::Colour;

/// Past this many cells a side, several share one pixel.
const LARGEST_SIDE: u32 = 512;

/// An image with a pixel for each cell, or for each few cells of a large board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Dots {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes for each pixel, a row at a time.
    #[cfg_attr(feature = "wire", serde(with = "serde_bytes"))]
    pub rgba: Vec<u8>,
    pub(super) cells_a_pixel: u32,
    cells: [i32; 2],
}

impl Dots {
    pub(super) fn filled(board: Board, colour: Colour) -> Self {
        let cells = [board.width, board.height].map(|side| side.max(1) as u32);
        let cells_a_pixel = cells[0].max(cells[1]).div_ceil(LARGEST_SIDE);
        let [width, height] = cells.map(|side| side.div_ceil(cells_a_pixel));
        let rgba = colour.0.repeat((width * height) as usize);
        Self { width, height, rgba, cells_a_pixel, cells: [board.width, board.height] }
    }

    pub(super) fn fill(&mut self, cell: Cell, colour: Colour) {
        if Board::new(self.cells[0], self.cells[1]).contains(cell) {
            let [column, row] = [cell.column, cell.row].map(|it| it as u32 / self.cells_a_pixel);
            self.rgba.as_chunks_mut().0[(row * self.width + column) as usize] = colour.0;
        }
    }
}
