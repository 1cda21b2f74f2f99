//! The living cells of an RLE file, within the limits of a replay.

use ca_formats::rle::RLE;
use lesson_kit::MAX_SIDE;
use state_core::{Board, Cell};

use super::file::{RleFile, number, quoted};

const MAX_CELLS: usize = 375_000;
/// Every cell of the largest board, and the end of each row.
const MAX_STEPS: u64 = MAX_SIDE as u64 * (MAX_SIDE as u64 + 1);

pub(crate) struct Pattern {
    pub(crate) size: Board,
    cells: Vec<Cell>,
}

impl Pattern {
    pub(crate) fn read(file: &RleFile) -> Result<Self, String> {
        let (width, height) = file.size()?;
        let claimed = Board::new(side(width)?, side(height)?);
        let runs = file.runs();
        let cells = living_cells(&runs)?;

        let columns = cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0);
        let rows = cells.last().map_or(0, |cell| cell.row + 1);
        if rows < claimed.height && !runs.ends_with('!') {
            return Err(format!(
                "the pattern is cut short: it has {rows} of its {height} rows, and no `!` at its end"
            ));
        }
        let size = Board::new(side(columns.max(claimed.width))?, side(rows.max(claimed.height))?);
        Ok(Self { size, cells })
    }

    pub(crate) fn centred_on(&self, board: Board) -> impl Iterator<Item = Cell> {
        let left = (board.width - self.size.width) / 2;
        let top = (board.height - self.size.height) / 2;
        self.cells.iter().map(move |cell| Cell::new(left + cell.column, top + cell.row))
    }
}

/// In reading order.
fn living_cells(runs: &str) -> Result<Vec<Cell>, String> {
    // Some collections mark parts of a pattern by these other letters for a living cell.
    let runs = runs.replace(['x', 'y', 'z'], "o");
    // The library adds up the counts unchecked, so a huge one must not reach it.
    let counts = runs.split(|c: char| !c.is_ascii_digit()).filter_map(number);
    if counts.fold(0, u64::saturating_add) > MAX_STEPS {
        return Err(too_large());
    }
    let cells = RLE::new(&runs).map(|cell| cell.map(|(row, column)| Cell::new(column, row)));
    match cells.take(MAX_CELLS + 1).collect::<Result<Vec<_>, _>>() {
        Ok(cells) if cells.len() <= MAX_CELLS => Ok(cells),
        Ok(_) => Err("the pattern is over the limit of 375,000 living cells".to_owned()),
        Err(_) => Err(format!(
            "the pattern goes wrong at {}: it may hold only numbers, \
             `b` (dead), `o` (alive), `$` (next row) and `!` (the end)",
            quoted(runs.trim_start_matches(|c: char| c.is_ascii_digit() || "bo$.A".contains(c)))
        )),
    }
}

fn side(cells: impl TryInto<i32>) -> Result<i32, String> {
    cells.try_into().ok().filter(|&cells| cells <= MAX_SIDE).ok_or_else(too_large)
}

fn too_large() -> String {
    format!("the pattern is over the limit of {MAX_SIDE} cells a side")
}
