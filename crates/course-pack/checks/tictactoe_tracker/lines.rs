//! What the proofs of `tictactoe-tracker` share.
#![cfg(test)]

use tictactoe_tracker::{Line, Play};

/// The lines through a play, found the slow way.
pub(super) fn by_searching(size: usize, play: Play) -> impl Iterator<Item = Line> {
    Line::all(size).filter(move |line| line.cells(size).any(|it| it == (play.row, play.column)))
}

/// The lines through a play, found the quick way.
pub(super) fn through(play: Play) -> impl Iterator<Item = Line> {
    let diagonal = play.on_diagonal.then_some(Line::Diagonal);
    let anti_diagonal = play.on_anti_diagonal.then_some(Line::AntiDiagonal);
    [Line::Row(play.row), Line::Column(play.column)]
        .into_iter()
        .chain(diagonal)
        .chain(anti_diagonal)
}
