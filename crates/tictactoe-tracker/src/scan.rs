//! The simple way to find the winner: look along every line. The tests compare the tracker with it.

use crate::{Board, Line, Player};

/// The player who has filled a row, a column or a diagonal, if either has.
pub fn winner(board: &Board) -> Option<Player> {
    row_winner(board).or_else(|| column_winner(board)).or_else(|| diagonal_winner(board))
}

/// The player who has filled a row.
pub fn row_winner(board: &Board) -> Option<Player> {
    (0..board.size()).find_map(|row| owner(board, Line::Row(row)))
}

/// The player who has filled a column.
pub fn column_winner(board: &Board) -> Option<Player> {
    (0..board.size()).find_map(|column| owner(board, Line::Column(column)))
}

/// The player who has filled either diagonal.
pub fn diagonal_winner(board: &Board) -> Option<Player> {
    owner(board, Line::Diagonal).or_else(|| owner(board, Line::AntiDiagonal))
}

/// The player whose mark is in every cell of `line`.
pub fn owner(board: &Board, line: Line) -> Option<Player> {
    let mut marks = line.cells(board.size()).map(|(row, column)| board.mark(row, column));
    let first = marks.next().flatten()?;
    marks.all(|mark| mark == Some(first)).then_some(first)
}
