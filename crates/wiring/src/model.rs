use std::time::Duration;

use bevy::prelude::*;
use snake::{Snake, State, Wishes};
use state_core::{Cell, Direction, Game, Input};

use crate::CELL_SIZE;

/// One game of Snake. Its fields are private, so a system can only wish, tick and read.
#[derive(Resource, Clone, Debug)]
pub struct Model {
    game: Snake,
    state: State,
    wishes: Wishes,
    period: Duration,
    script: Vec<String>,
}

impl Model {
    /// A new game, which should tick once in each `period`.
    pub fn new(game: Snake, period: Duration) -> Self {
        Self { state: game.start(), wishes: Wishes::default(), game, period, script: Vec::new() }
    }

    /// Records a press as a wish.
    pub fn wish(&mut self, key: Direction) {
        self.script.push(key.to_string());
        self.game.wish(&self.state, &mut self.wishes, Input::Press(key));
    }

    /// Decides, and then changes the state.
    pub fn tick(&mut self) {
        self.script.push("tick".to_owned());
        self.game.tick(&mut self.state, &mut self.wishes);
    }

    /// The state that the last tick left.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The time from one tick to the next.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// Each key and each tick so far, as the words of a script.
    pub fn script(&self) -> &[String] {
        &self.script
    }

    /// Where a cell's middle is in Bevy's world. There y grows upward, and 0 is the board's middle.
    pub fn place_of(&self, cell: Cell) -> Vec3 {
        let board = self.game.config.board();
        let right = cell.column as f32 - (board.width - 1) as f32 / 2.0;
        let up = (board.height - 1) as f32 / 2.0 - cell.row as f32;
        Vec3::new(right, up, 0.0) * CELL_SIZE
    }
}
