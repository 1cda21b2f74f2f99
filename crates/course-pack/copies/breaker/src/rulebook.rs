//! The game's type. It calls each rule of `rules.rs` with the parts that the rule needs.

use std::collections::VecDeque;

use state_core::paddle::{self, Side, Slide};
use state_core::{Cell, CellSet, Held, Spent};

use crate::{Config, Flight, TRAIL_LENGTH, Velocity, rules};

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct Breaker {
    /// The level.
    pub config: Config,
}

impl Breaker {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    pub(crate) fn slide(&self, from: i32, wishes: &mut Held<Side>) -> Slide {
        let held = |side| wishes.down().contains(&side);
        let step = paddle::wished_step(wishes.presses(), held(Side::Left), held(Side::Right));
        let presses = wishes.presses().len();
        wishes.spend(|place, _| match place + 1 == presses {
            true => Spent::Taken,
            false => Spent::Skipped("a later press replaced it"),
        });
        Slide { from, to: paddle::moved_paddle(from, step, self.config.width) }
    }

    pub(crate) fn off_side_walls(&self, ball: Cell, velocity: Velocity) -> Velocity {
        rules::off_side_walls(ball, velocity, self.config.width)
    }

    pub(crate) fn fly(&self, ball: Cell, velocity: Velocity, bricks: &CellSet) -> Flight {
        rules::fly(ball, velocity, bricks, self.bottom())
    }

    pub(crate) fn off_paddle(
        &self,
        ball: Cell,
        velocity: Velocity,
        slide: Slide,
    ) -> Option<Flight> {
        rules::off_paddle(ball, velocity, slide, self.config.width)
    }

    pub(crate) fn remember(&self, trail: &mut VecDeque<Cell>, cell: Cell) {
        rules::remember(trail, cell, TRAIL_LENGTH);
    }

    /// The paddle's row.
    pub(crate) fn bottom(&self) -> i32 {
        self.config.height - 1
    }
}
