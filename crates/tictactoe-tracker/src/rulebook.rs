//! The table of the rules that a game plays by. Each entry is a function pointer, so that a classic
//! mistake or your own answer can replace one rule. You can read `game.rs` without this.

use crate::rules::{mode, on_anti_diagonal, on_diagonal, record, undo, winning_lines};
use crate::{Config, Line, Mode, Play, Tracker};

/// The game: its config and its rules.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    /// The size of the board.
    pub config: Config,
    /// The functions that it plays by.
    pub rules: Rules,
}

/// Which functions a game plays by, so that a mistake or your own answer can replace one.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// See [`on_diagonal`].
    pub on_diagonal: fn(usize, usize) -> bool,
    /// See [`on_anti_diagonal`].
    pub on_anti_diagonal: fn(usize, usize, usize) -> bool,
    /// See [`record`].
    pub record: fn(&mut Tracker, Play),
    /// See [`undo`].
    pub undo: fn(&mut Tracker, Play),
    /// See [`winning_lines`].
    pub winning_lines: fn(&Tracker, Play) -> Vec<Line>,
    /// See [`mode`].
    pub mode: fn(bool, bool) -> Mode,
}

impl Default for Rules {
    fn default() -> Self {
        Self { on_diagonal, on_anti_diagonal, record, undo, winning_lines, mode }
    }
}

impl TicTacToe {
    /// The game on a board of `size` rows and `size` columns.
    pub fn new(size: usize) -> Self {
        Self { config: Config { size }, rules: Rules::default() }
    }

    pub(crate) fn on_diagonal(&self, row: usize, column: usize) -> bool {
        (self.rules.on_diagonal)(row, column)
    }

    pub(crate) fn on_anti_diagonal(&self, row: usize, column: usize) -> bool {
        (self.rules.on_anti_diagonal)(self.config.size, row, column)
    }

    pub(crate) fn record(&self, tracker: &mut Tracker, play: Play) {
        (self.rules.record)(tracker, play);
    }

    pub(crate) fn undo(&self, tracker: &mut Tracker, play: Play) {
        (self.rules.undo)(tracker, play);
    }

    pub(crate) fn winning_lines(&self, tracker: &Tracker, play: Play) -> Vec<Line> {
        (self.rules.winning_lines)(tracker, play)
    }

    pub(crate) fn mode(&self, has_won: bool, is_full: bool) -> Mode {
        (self.rules.mode)(has_won, is_full)
    }
}
