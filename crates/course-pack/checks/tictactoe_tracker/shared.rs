//! What the checks of `tictactoe-tracker` share.

use lesson_kit::MAX_SIDE;
use lesson_kit::exercise::Kind;
use state_core::Game;
use tictactoe_tracker::{Key, Line, Play, Player, State, TicTacToe, Tracker, rules};

pub(super) const LIBRARY: &[&str] = &[
    include_str!("../../../tictactoe-tracker/src/rules.rs"),
    include_str!("../../../tictactoe-tracker/src/scan.rs"),
];
pub(super) const SHORTCUTS: &[&str] = &[
    "tictactoe_tracker::scan",
    "tictactoe_tracker::rules",
    "tictactoe_tracker::TicTacToe",
    "tictactoe_tracker::lesson",
    "course_pack",
];
pub(super) const RULE: Kind = Kind::Rule { game: "tictactoe_tracker::TicTacToe" };

pub(super) const LARGEST: usize = MAX_SIDE as usize;
pub(super) const ANY_SIZE: &str = "The board may have any size.";

/// The correct game after these moves, each a `(row, column)`.
pub(super) fn after(size: usize, moves: &[(usize, usize)]) -> State {
    let game = TicTacToe::new(size);
    let mut state = game.start();
    moves.iter().for_each(|&(row, column)| game.answer(&mut state, Key::Mark { row, column }));
    state
}

pub(super) fn play(size: usize, player: Player, (row, column): (usize, usize)) -> Play {
    let on_diagonal = rules::on_diagonal(row, column);
    let on_anti_diagonal = rules::on_anti_diagonal(size, row, column);
    Play { player, row, column, on_diagonal, on_anti_diagonal }
}

/// Every `(row, column)`, in reading order.
pub(super) fn cells(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size * size).map(move |place| (place / size, place % size))
}

/// The counters of the largest board, where the player of `last` has all of `line` but that cell.
pub(super) fn one_short_of(line: Line, last: Play) -> Tracker {
    let mut tracker = Tracker::new(LARGEST);
    for cell in line.cells(LARGEST).filter(|&cell| cell != (last.row, last.column)) {
        rules::record(&mut tracker, play(LARGEST, last.player, cell));
    }
    tracker
}

/// One line of each kind on the largest board, with a play at its far end.
pub(super) fn far_lines() -> [(Line, Play); 4] {
    let last = LARGEST - 1;
    [
        (Line::Row(last), Player::X, (last, last)),
        (Line::Column(last), Player::O, (0, last)),
        (Line::Diagonal, Player::O, (last, last)),
        (Line::AntiDiagonal, Player::X, (last, 0)),
    ]
    .map(|(line, player, cell)| (line, play(LARGEST, player, cell)))
}
