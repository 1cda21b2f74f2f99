use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use state_core::{Board, Cell};

/// What is chosen before the game starts: a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The number of columns.
    pub width: i32,
    /// The number of rows. Only the paddle is in the bottom one.
    pub height: i32,
    /// The bricks of a new game.
    pub bricks: BTreeSet<Cell>,
    /// How many misses end the game.
    pub lives: u32,
}

impl Config {
    /// The whole board.
    pub fn board(&self) -> Board {
        Board::new(self.width, self.height)
    }

    /// Where bricks may be: not on the paddle's row, nor on the row where the ball is served.
    pub fn brickyard(&self) -> Board {
        Board::new(self.width, self.height - 2)
    }
}

impl Default for Config {
    fn default() -> Self {
        let bricks = (3..=6).map(|column| Cell::new(column, 1)).collect();
        Self { width: 10, height: 8, bricks, lives: 3 }
    }
}
