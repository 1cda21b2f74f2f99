//! The script word for a cell: `r1c0` is row 1, column 0.

use state_core::Cell;

/// What to offer when a script has an unknown word.
pub const EXAMPLE: &str = "r1c0 (row 1, column 0)";

/// Past the edge of every board. It stands for any number that is too large, or below zero.
const OFF_THE_BOARD: i32 = i32::MAX;

/// The cell that a lower-case word names. It need not be on the board.
///
/// ```
/// use lesson_kit::cell_word::read;
/// use state_core::Cell;
///
/// assert_eq!(read("r1c0"), Some(Cell::new(0, 1)));
/// assert_eq!(read("r99999999999999999999999c0"), Some(Cell::new(0, i32::MAX)));
/// assert_eq!(["r1", "rc", "r-1c0", "r+1c0", "r1c0c2"].map(read), [None; 5]);
/// ```
pub fn read(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some(Cell::new(number(column)?, number(row)?))
}

/// The word for a cell. One that is off the board is still off it when read back.
///
/// ```
/// use lesson_kit::cell_word::write;
///
/// assert_eq!(write(1, 0), "r1c0");
/// assert_eq!(write(-1, 0), "r2147483647c0");
/// ```
pub fn write<Number: TryInto<u32>>(row: Number, column: Number) -> String {
    let shown = |number: Number| number.try_into().unwrap_or(OFF_THE_BOARD.unsigned_abs());
    format!("r{}c{}", shown(row), shown(column))
}

fn number(digits: &str) -> Option<i32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(OFF_THE_BOARD))
}
