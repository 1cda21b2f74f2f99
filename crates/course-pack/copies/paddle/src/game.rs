//! The smallest game: a paddle that slides along a row, one column a tick.

use serde::{Deserialize, Serialize};

use state_core::{Board, Fate, Game, Held, Input, Law, Spent, Step, Verdict, require};

/// The paddle game: its config.
#[derive(Clone, Debug, Default)]
pub struct Paddle {
    /// The size of the row.
    pub config: Config,
}

/// What is chosen before the game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The number of columns.
    pub width: i32,
}

impl Default for Config {
    fn default() -> Self {
        Self { width: 10 }
    }
}

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct State {
    /// The column of the paddle's centre.
    pub paddle: i32,
}

/// The two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where the paddle is.
    pub from: i32,
    /// Where it will be.
    pub to: i32,
}

impl Game for Paddle {
    type State = State;
    type Key = Side;
    type Wishes = Held<Side>;
    type Decision = Slide;

    fn start(&self) -> State {
        State { paddle: (self.config.width - 1) / 2 }
    }

    fn wish(&self, _state: &State, wishes: &mut Held<Side>, input: Input<Side>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, state: &State, wishes: &mut Held<Side>) -> Slide {
        let held = |side| wishes.down().contains(&side);
        let step = wished_step(wishes.presses(), held(Side::Left), held(Side::Right));
        spend_the_latest(wishes);
        Slide { from: state.paddle, to: moved_paddle(state.paddle, step, self.config.width) }
    }

    fn commit(&self, state: &mut State, slide: Slide) {
        state.paddle = slide.to;
    }

    fn picture(&self, state: &State) -> String {
        let row = Board::new(self.config.width, 1);
        row.draw(|cell| match cell.column.abs_diff(state.paddle) {
            0 => '#',
            1 => '=',
            _ => '.',
        })
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![
            Law::of_state("on-the-board", "The paddle's centre is on the board.", on_the_board),
            Law::of_step("one-column-a-tick", "A tick moves it at most one column.", one_column),
        ]
    }
}

fn on_the_board(game: &Paddle, state: &State) -> Verdict {
    let column = state.paddle;
    require((0..game.config.width).contains(&column), || format!("it is at column {column}"))
}

fn one_column(_: &Paddle, step: &Step<Paddle>) -> Verdict {
    let (from, to) = (step.before.paddle, step.after.paddle);
    require(from.abs_diff(to) <= 1, || format!("it went from {from} to {to}"))
}

/// The step that the player wants: -1, 0 or 1. The latest press wins; with none, held keys count.
pub fn wished_step(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    match presses.last() {
        Some(Side::Left) => -1,
        Some(Side::Right) => 1,
        None => i32::from(right_held) - i32::from(left_held),
    }
}

/// Where the paddle's centre is after a step. It stays within `0..width`.
pub fn moved_paddle(paddle: i32, step: i32, width: i32) -> i32 {
    (paddle + step).clamp(0, width - 1)
}

fn spend_the_latest(wishes: &mut Held<Side>) {
    let presses = wishes.presses().len();
    wishes.spend(|place, _| {
        if place + 1 == presses {
            Spent::Taken
        } else {
            Spent::Skipped("a later press replaced it")
        }
    });
}
