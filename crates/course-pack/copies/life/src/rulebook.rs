//! The game's type. It calls each rule of `rules.rs` with the parts that the rule needs.

use state_core::Grid;

use crate::{Config, rules};

/// The game. It holds the config, and never changes. A key is the cell to toggle.
#[derive(Clone, Debug, Default)]
pub struct Life {
    /// The board.
    pub config: Config,
}

impl Life {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    pub(crate) fn next_generation(&self, cells: &Grid<bool>) -> Grid<bool> {
        rules::next_generation(cells, self.config.wrap)
    }
}
