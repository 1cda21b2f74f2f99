use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use state_core::{Cell, CellSet, serialize_sorted};

use crate::Velocity;

/// How many of the ball's past cells are remembered.
pub const TRAIL_LENGTH: usize = 6;

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// Where the ball is.
    pub ball: Cell,
    /// The way it is heading.
    pub velocity: Velocity,
    /// The bricks that are not broken yet. The set is built once, and kept current.
    #[serde(serialize_with = "serialize_sorted")]
    pub bricks: CellSet,
    /// The column of the paddle's centre. It is three cells wide, on the bottom row.
    pub paddle: i32,
    /// Bricks broken.
    pub score: u64,
    /// Balls left, counting the one in play.
    pub lives: u32,
    /// Whether the game continues.
    pub mode: Mode,
    /// Where this ball was on the last few ticks, newest first. It has no effect on play.
    pub trail: VecDeque<Cell>,
}

/// Whether the game continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// It does.
    Playing,
    /// The last life is lost.
    Over,
    /// The last brick is broken.
    Won,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Nothing: the game has ended.
    Rest,
    /// Move the paddle and the ball.
    Move {
        /// The column that the paddle's centre will be in.
        paddle: i32,
        /// What becomes of the ball.
        flight: Flight,
    },
}

/// What happens to the ball in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// Where it will be.
    pub ball: Cell,
    /// The way it will be heading.
    pub velocity: Velocity,
    /// What it meets on the way.
    pub hit: Hit,
}

/// What is in the cell that the ball is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// The cell is empty.
    Nothing,
    /// The cell is above the top row.
    Ceiling,
    /// This brick, which breaks.
    Brick(Cell),
    /// The paddle.
    Paddle,
    /// This cell of the bottom row, with no paddle in it. A life is lost.
    Floor(Cell),
}
