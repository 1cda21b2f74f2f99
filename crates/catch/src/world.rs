//! The state, as small values. None has a method that changes it: a tick makes new ones.

use serde::{Deserialize, Serialize};

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct World {
    /// The player's paddle.
    pub paddle: Paddle,
    /// The ball that is falling.
    pub ball: Ball,
    /// Balls caught.
    pub score: u64,
    /// Balls missed.
    pub misses: u64,
    /// The number of the ball that is falling, from 0.
    pub turn: u64,
    /// Whether the game continues.
    pub mode: Mode,
}

/// The paddle. It stands on the bottom, and its size is in the config.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Paddle {
    /// Its centre, from the left.
    pub x: f64,
}

/// A ball. Its size and speed are in the config.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ball {
    /// Its centre, from the left.
    pub x: f64,
    /// Its centre, from the top.
    pub y: f64,
}

/// Whether the game continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// It does.
    Playing,
    /// It will, when the player says so.
    Paused,
    /// The last life is lost.
    Over,
    /// The player has left, and cannot return.
    Quit,
}
