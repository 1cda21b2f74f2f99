use serde::{Deserialize, Serialize};
use state_core::{Buffer, Cell, Direction, Latest, Queue, Spent};

use crate::Body;

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// Where the snake is.
    pub body: Body,
    /// The way it last moved, which is not always the way last asked for.
    pub direction: Direction,
    /// `None` once the snake fills the board.
    pub food: Option<Cell>,
    /// For how many more ticks the tail stays where it is.
    pub growing: u64,
    /// Meals eaten.
    pub score: u64,
    /// Whether the game continues.
    pub mode: Mode,
}

/// Whether the game continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// It does.
    Playing,
    /// The snake crashed.
    Over,
    /// The snake fills the board.
    Won,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Nothing: the game has ended.
    Rest,
    /// End the game.
    Crash {
        /// The way the snake tried to go.
        heading: Direction,
        /// The cell that it could not enter.
        target: Cell,
    },
    /// Move one cell.
    Move {
        /// The way the snake goes.
        heading: Direction,
        /// Its new head.
        target: Cell,
        /// Whether the food is there.
        eats: bool,
    },
}

/// The wishes (buffered input): the turns that no tick has spent yet. The config says which of the
/// two buffers is in use.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub(crate) queue: Queue<Direction>,
    pub(crate) latest: Latest<Direction>,
}

impl Buffer for Wishes {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.queue.report().chain(self.latest.report())
    }

    fn forget(&mut self) {
        self.queue.forget();
        self.latest.forget();
    }
}
