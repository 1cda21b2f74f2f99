use serde::{Deserialize, Serialize};
use state_core::{Buffer, Cell, Direction, Queue, Spent};

use crate::Body;

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Green, then blue. Every pair in this game is in that order.
    pub snakes: [Snake; 2],
    /// `None` once the snakes fill the board.
    pub food: Option<Cell>,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snake {
    pub body: Body,
    /// The way it last moved, which is not always the way last asked for.
    pub direction: Direction,
    /// For how many more ticks the tail stays where it is.
    pub growing: u64,
    /// Meals eaten.
    pub score: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Playing,
    GreenWon,
    BlueWon,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Green(Direction),
    Blue(Direction),
}

/// Where one snake is about to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub heading: Direction,
    /// Its new head.
    pub target: Cell,
    pub eats: bool,
    pub grows: bool,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Nothing: the game has ended.
    Rest,
    /// Move both snakes.
    Advance([Move; 2]),
    /// End the game, since these moves would crash one snake or both.
    Crash([Move; 2], [bool; 2]),
}

/// Each player has a queue, so neither can crowd out the other's keys.
#[derive(Clone, Debug, Default)]
pub struct Wishes(pub(crate) [Queue<Direction>; 2]);

impl Buffer for Wishes {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.0.iter_mut().flat_map(Queue::report)
    }

    fn forget(&mut self) {
        self.0.iter_mut().for_each(Queue::forget);
    }
}
