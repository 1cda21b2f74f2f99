//! The table of the rules that a game plays by. Each entry is a function pointer, so that a classic
//! mistake or your own answer can replace one rule. You can read `game.rs` without this.

use state_core::Grid;

use crate::Config;
use crate::rules::next_generation;

/// The game: its config and its rules. A key is the cell to toggle.
#[derive(Clone, Debug, Default)]
pub struct Life {
    /// The board.
    pub config: Config,
    /// The function that it plays by.
    pub rules: Rules,
}

/// Which function a game plays by, so that a mistake or your own answer can replace it.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// See [`next_generation`].
    pub next_generation: fn(&Grid<bool>, bool) -> Grid<bool>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { next_generation }
    }
}

impl Life {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config, rules: Rules::default() }
    }

    pub(crate) fn next_generation(&self, cells: &Grid<bool>) -> Grid<bool> {
        (self.rules.next_generation)(cells, self.config.wrap)
    }
}
