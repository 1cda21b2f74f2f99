//! `decide` has `&self`, so there can be nothing to take back.

use breaker::Velocity;
use state_core::{Board, Cell, CellSet};

pub struct Bouncer {
    pub board: Board,
    pub ball: Cell,
    pub velocity: Velocity,
    pub bricks: CellSet,
}

pub struct Decision {
    pub ball: Cell,
    pub velocity: Velocity,
    pub broken: Option<Cell>,
}

impl Bouncer {
    pub fn decide(&self) -> Decision {
        let is_free = |cell| self.board.contains(cell) && !self.bricks.contains(&cell);
        let mut velocity = self.velocity;
        if !(0..self.board.width).contains(&(self.ball + velocity).column) {
            velocity.across = -velocity.across;
        }
        let target = self.ball + velocity;
        if !is_free(target) {
            velocity.down = -velocity.down;
        }
        let next = self.ball + velocity;
        let ball = if is_free(next) { next } else { self.ball };
        Decision { ball, velocity, broken: self.bricks.get(&target).copied() }
    }

    pub fn commit(&mut self, decision: Decision) {
        (self.ball, self.velocity) = (decision.ball, decision.velocity);
        if let Some(brick) = decision.broken {
            self.bricks.remove(&brick);
        }
    }
}
