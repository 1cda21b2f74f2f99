//! The table of the rules that a game plays by. Each entry is a function pointer, so that a classic
//! mistake or your own answer can replace one rule. You can read `game.rs` without this.

use std::collections::VecDeque;

use state_core::paddle::{self, Side, Slide};
use state_core::{Cell, CellSet, Held};

use crate::rules::{fly, off_paddle, off_side_walls, remember};
use crate::{Config, Flight, TRAIL_LENGTH, Velocity};

/// The game: its config and its rules.
#[derive(Clone, Debug, Default)]
pub struct Breaker {
    /// The level.
    pub config: Config,
    /// The functions that it plays by.
    pub rules: Rules,
}

/// Which functions a game plays by, so that a mistake or your own answer can replace one.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The paddle moves just as it does in the paddle game.
    pub paddle: paddle::Rules,
    /// See [`off_side_walls`].
    pub off_side_walls: fn(Cell, Velocity, i32) -> Velocity,
    /// See [`fly`].
    pub fly: fn(Cell, Velocity, &CellSet, i32) -> Flight,
    /// See [`off_paddle`].
    pub off_paddle: fn(Cell, Velocity, Slide, i32) -> Option<Flight>,
    /// See [`remember`].
    pub remember: fn(&mut VecDeque<Cell>, Cell, usize),
}

impl Default for Rules {
    fn default() -> Self {
        Self { paddle: paddle::Rules::default(), off_side_walls, fly, off_paddle, remember }
    }
}

impl Breaker {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config, rules: Rules::default() }
    }

    pub(crate) fn slide(&self, paddle: i32, wishes: &mut Held<Side>) -> Slide {
        self.rules.paddle.slide(paddle, self.config.width, wishes)
    }

    pub(crate) fn off_side_walls(&self, ball: Cell, velocity: Velocity) -> Velocity {
        (self.rules.off_side_walls)(ball, velocity, self.config.width)
    }

    pub(crate) fn fly(&self, ball: Cell, velocity: Velocity, bricks: &CellSet) -> Flight {
        (self.rules.fly)(ball, velocity, bricks, self.bottom())
    }

    pub(crate) fn off_paddle(
        &self,
        ball: Cell,
        velocity: Velocity,
        slide: Slide,
    ) -> Option<Flight> {
        (self.rules.off_paddle)(ball, velocity, slide, self.config.width)
    }

    pub(crate) fn remember(&self, trail: &mut VecDeque<Cell>, cell: Cell) {
        (self.rules.remember)(trail, cell, TRAIL_LENGTH);
    }

    /// The paddle's row.
    pub(crate) fn bottom(&self) -> i32 {
        self.config.height - 1
    }
}
