//! The whole process of the game.

use std::time::Duration;

use state_core::{Cell, Dice, Direction, Fate, Game, Input, Law, Queue};

use crate::{Config, Decision, Mode, State, laws};

const MOST_WAITING_HOPS: usize = 2;
/// From the front of one car to the front of the next.
const CAR_SPACING: i64 = 5;

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct Crossing {
    pub config: Config,
}

impl Game for Crossing {
    type State = State;
    type Key = Direction;
    type Wishes = Queue<Direction>;
    type Decision = Decision;

    fn start(&self) -> State {
        State { frog: self.kerb(), time: 0, score: 0, mode: Mode::Playing }
    }

    fn wish(&self, state: &State, wishes: &mut Queue<Direction>, input: Input<Direction>) -> Fate {
        match input {
            Input::Press(_) if state.mode == Mode::Over => Fate::Dropped("the game has ended"),
            Input::Press(way) => wishes.keep(way, MOST_WAITING_HOPS),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Direction>) -> Decision {
        if state.mode == Mode::Over {
            wishes.skip("the game has ended");
            return Decision::Rest;
        }
        let wished = wishes.take().map(|way| state.frog.neighbour(way));
        let target =
            wished.filter(|&cell| self.config.board().contains(cell)).unwrap_or(state.frog);

        if self.has_car(target, state.time.wrapping_add(1)) {
            Decision::Crash(target)
        } else if target.row == 0 {
            Decision::Arrive
        } else {
            Decision::Hop(target)
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Rest => return,
            Decision::Hop(cell) => state.frog = cell,
            Decision::Crash(cell) => (state.frog, state.mode) = (cell, Mode::Over),
            Decision::Arrive => (state.frog, state.score) = (self.kerb(), state.score + 1),
        }
        state.time = state.time.wrapping_add(1);
    }

    fn picture(&self, state: &State) -> String {
        self.config.board().draw(|cell| {
            match (cell == state.frog, self.has_car(cell, state.time)) {
                (true, true) => 'X',
                (true, false) => '@',
                (false, true) => '#',
                (false, false) => '.',
            }
        })
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_millis(80)
    }
}

impl Crossing {
    /// Each lane has a speed of its own, and every other one runs to the left.
    pub fn has_car(&self, Cell { column, row }: Cell, time: u32) -> bool {
        let (is_a_lane, row) = ((1..=self.config.lanes).contains(&row), i64::from(row));
        let driven = i64::from(time) / (4 + row.rem_euclid(3));
        let shift = if row % 2 == 0 { driven } else { -driven };
        let start = Dice::new(self.config.seed ^ row as u64).roll(CAR_SPACING as usize) as i64;
        is_a_lane && (i64::from(column) - shift + start).rem_euclid(CAR_SPACING) < 2
    }

    /// Where each frog starts.
    fn kerb(&self) -> Cell {
        Cell::new(self.config.width / 2, self.config.lanes + 1)
    }
}
