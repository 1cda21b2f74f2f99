//! Repair a tick that moves the ball first, and takes the move back if it was wrong.
//!
//! A ball bounces in a closed box of bricks, with no paddle. The tick is right when the ball meets
//! one obstacle. When it meets two, it can end inside a brick or outside the box. Watch that, in a
//! window or in the terminal. On tick 4, the `o` covers a brick that is still there:
//!
//! ```text
//! cargo course lab bouncer --mistake starter
//! cargo course replay crates/course-pack/replays/bouncer.toml --trace
//! ```
//!
//! Rewrite `tick` so that it has nothing to take back. The check sees only the picture, and there all
//! of this must be true:
//!
//! - The ball is always on the board, and never in a brick.
//! - A side wall reverses `across`, before anything else is asked. `ball + velocity` is then the
//!   target.
//! - A target that is a brick, or is above or below the board, reverses `down`. That brick breaks,
//!   and no other does.
//! - The ball then moves by its new velocity if that cell is free. If not, it stays for this tick.
//!
//! The board has from 2 to 100 columns and from 1 to 100 rows. `across` is -1, 0 or 1, and `down`
//! is -1 or 1. There may be no bricks, or one in every cell but the ball's.
//!
//! Keep the start, the picture, the `derive` and the three signatures.
//!
//! Check it with `cargo course check breaker/repair-tick`.

use breaker::Velocity;
use state_core::{Board, Cell, CellSet};

#[derive(Clone, Debug)]
pub struct Bouncer {
    board: Board,
    ball: Cell,
    velocity: Velocity,
    bricks: CellSet,
}

impl Bouncer {
    pub fn new(board: Board, ball: Cell, velocity: Velocity, bricks: CellSet) -> Bouncer {
        Bouncer { board, ball, velocity, bricks }
    }

    pub fn tick(&mut self) {
        self.step();
        if self.bricks.remove(&self.ball) {
            self.step_back();
            self.velocity.down = -self.velocity.down;
            self.step();
        }
        if self.ball.row < 0 || self.ball.row >= self.board.height {
            self.step_back();
            self.velocity.down = -self.velocity.down;
            self.step();
        }
        if self.ball.column < 0 || self.ball.column >= self.board.width {
            self.step_back();
            self.velocity.across = -self.velocity.across;
            self.step();
        }
    }

    fn step(&mut self) {
        self.ball = self.ball.offset(self.velocity.across, self.velocity.down);
    }

    fn step_back(&mut self) {
        self.ball = self.ball.offset(-self.velocity.across, -self.velocity.down);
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
