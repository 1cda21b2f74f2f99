//! A ball in a closed box of bricks. The tick decides, and only then changes anything.

use breaker::Velocity;
use state_core::{Board, Cell, CellSet};

#[derive(Clone, Debug)]
pub struct Bouncer {
    board: Board,
    ball: Cell,
    pub velocity: Velocity,
    bricks: CellSet,
}

/// What a tick is about to do.
struct Decision {
    ball: Cell,
    velocity: Velocity,
    broken: Option<Cell>,
}

impl Bouncer {
    pub fn new(board: Board, ball: Cell, velocity: Velocity, bricks: CellSet) -> Bouncer {
        Bouncer { board, ball, velocity, bricks }
    }

    pub fn tick(&mut self) {
        let Decision { ball, velocity, broken } = self.decide();
        (self.ball, self.velocity) = (ball, velocity);
        if let Some(brick) = broken {
            self.bricks.remove(&brick);
        }
    }

    /// It has `&self`, so there can be nothing to take back.
    fn decide(&self) -> Decision {
        let mut velocity = self.velocity;
        if !(0..self.board.width).contains(&(self.ball + velocity).column) {
            velocity.across = -velocity.across;
        }
        let target = self.ball + velocity;
        if !self.is_free(target) {
            velocity.down = -velocity.down;
        }
        let next = self.ball + velocity;
        Decision {
            ball: if self.is_free(next) { next } else { self.ball },
            velocity,
            broken: self.bricks.get(&target).copied(),
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.board.contains(cell) && !self.bricks.contains(&cell)
    }

    pub fn picture(&self) -> String {
        self.board.draw(|cell| {
            if cell == self.ball {
                'o'
            } else if self.bricks.contains(&cell) {
                '#'
            } else {
                '.'
            }
        })
    }
}
