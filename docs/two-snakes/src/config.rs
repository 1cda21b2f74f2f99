use serde::{Deserialize, Serialize};
use state_core::Board;

/// What is chosen before the game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// How many cells longer one meal makes a snake.
    pub growth: u32,
    /// Decides where food appears.
    pub seed: u64,
}

impl Config {
    /// The board that the snakes live on.
    pub fn board(&self) -> Board {
        Board::new(self.width, self.height)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self { width: 24, height: 17, growth: 2, seed: 0 }
    }
}
