use serde::Serialize;

use crate::{Board, Line, Player, Tracker};

/// The game at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// The marks.
    pub board: Board,
    /// Whose turn it is. The turns keep alternating even when the game has ended.
    pub next: Player,
    /// Who has won, if anyone has.
    pub winner: Option<Player>,
    /// Every line of the win, in order.
    pub lines: Vec<Line>,
    /// Whether the game continues.
    pub mode: Mode,
    /// The board again, as counters.
    pub tracker: Tracker,
    /// Every play so far, oldest first, so that each can be undone.
    pub plays: Vec<Play>,
}

impl State {
    /// Whether every cell is marked. Counting the plays saves looking at the board.
    pub fn is_full(&self) -> bool {
        self.plays.len() == self.board.size() * self.board.size()
    }
}

/// Whether the game continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// It does.
    Playing,
    /// A player has filled a line.
    Won,
    /// The board is full, and nobody has.
    Drawn,
}

/// One mark: whose it is and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// Who makes it.
    pub player: Player,
    /// Counted from 0, downward.
    pub row: usize,
    /// Counted from 0, rightward.
    pub column: usize,
    /// Whether the cell is on [`Line::Diagonal`].
    pub on_diagonal: bool,
    /// Whether the cell is on [`Line::AntiDiagonal`].
    pub on_anti_diagonal: bool,
}

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// A mark in this cell.
    Mark {
        /// Counted from 0, downward.
        row: usize,
        /// Counted from 0, rightward.
        column: usize,
    },
    /// The last play taken back.
    Undo,
}

/// What is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Nothing: nobody has asked for anything.
    Rest,
    /// Nothing: the rules forbid what was asked, for this reason.
    Refuse(&'static str),
    /// This play is made.
    Mark(Play),
    /// This play is taken back.
    Undo(Play),
}
