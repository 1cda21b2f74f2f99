//! The game's type. It calls each rule of `rules.rs` with the parts that the rule needs.

use crate::{Config, Line, Mode, Play, Tracker, rules};

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    /// The size of the board.
    pub config: Config,
}

impl TicTacToe {
    /// The game on a board of `size` rows and `size` columns.
    pub fn new(size: usize) -> Self {
        Self { config: Config { size } }
    }

    pub(crate) fn on_diagonal(&self, row: usize, column: usize) -> bool {
        rules::on_diagonal(row, column)
    }

    pub(crate) fn on_anti_diagonal(&self, row: usize, column: usize) -> bool {
        rules::on_anti_diagonal(self.config.size, row, column)
    }

    pub(crate) fn record(&self, tracker: &mut Tracker, play: Play) {
        rules::record(tracker, play);
    }

    pub(crate) fn undo(&self, tracker: &mut Tracker, play: Play) {
        rules::undo(tracker, play);
    }

    pub(crate) fn winning_lines(&self, tracker: &Tracker, play: Play) -> Vec<Line> {
        rules::winning_lines(tracker, play)
    }

    pub(crate) fn mode(&self, has_won: bool, is_full: bool) -> Mode {
        rules::mode(has_won, is_full)
    }
}
