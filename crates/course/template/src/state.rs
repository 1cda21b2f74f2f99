use serde::{Deserialize, Serialize};
use state_core::{Board, Cell};

/// What is chosen before the game starts. The lab shows it in Settings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub width: i32,
    pub lanes: i32,
    /// Decides where the cars start. Each game that a player starts gets a fresh one.
    pub seed: u64,
}

impl Default for Config {
    fn default() -> Self {
        Self { width: 11, lanes: 5, seed: 0 }
    }
}

impl Config {
    /// The lanes, with a safe row above and below them.
    pub fn board(&self) -> Board {
        Board::new(self.width, self.lanes + 2)
    }
}

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub frog: Cell,
    /// How many ticks the cars have driven for. Their places follow from it.
    pub time: u32,
    pub score: u32,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Playing,
    Over,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// Nothing: the game has ended.
    Rest,
    /// Put the frog on this cell, which may be the one that it is on.
    Hop(Cell),
    /// The same, but a car gets there too.
    Crash(Cell),
    /// Score, and send the next frog.
    Arrive,
}
