//! Split a tick in two, so that the game can show a tick before it happens.
//!
//! This is the box of `repair-tick`, with the same rules. Its check sees only the picture, so it also passes a
//! tick that moves the ball and takes the move back. But the lab must ask what a tick *will* do, on every frame.
//!
//! `decide` says what the tick will do. It may not change or copy the bricks, since there can be 10,000:
//!
//! - A side wall reverses `across`, before anything else is asked. `ball + velocity` is then the target.
//! - A target that is a brick, or is above or below the board, reverses `down`. That brick is `broken`.
//! - The ball then moves by its new velocity if that cell is free. If not, it stays.
//!
//! `commit` makes the bouncer as the decision says. It obeys any decision, and asks no question of its own.
//!
//! The board has from 2 to 100 columns and from 1 to 100 rows. The ball starts on it, and not in a brick.
//!
//! Check it with `cargo course check breaker/look-ahead`.

use breaker::Velocity;
use state_core::{Board, Cell, CellSet};

pub struct Bouncer {
    pub board: Board,
    pub ball: Cell,
    pub velocity: Velocity,
    pub bricks: CellSet,
}

/// What a tick is about to do: the ball's cell and velocity after it, and the brick that breaks.
pub struct Decision {
    pub ball: Cell,
    pub velocity: Velocity,
    pub broken: Option<Cell>,
}

impl Bouncer {
    pub fn decide(&self) -> Decision {
        todo!()
    }

    pub fn commit(&mut self, decision: Decision) {
        todo!()
    }
}
