//! A cannon with two countdowns. It is one design of many.

use lesson_kit::BlackBox;
use state_core::{Fate, Game, Input, Latest, Law};

/// One picture of `fire`, and five of `hot`.
const SHOT: u32 = 6;
const MEMORY: u32 = 3;

pub fn new_game() -> BlackBox<()> {
    BlackBox::of(Cannon)
}

struct Cannon;

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    /// The pictures of this shot that are left, counting the present one.
    shot_left: u32,
    /// How many more ticks may obey the last press.
    press_left: u32,
}

impl Game for Cannon {
    type State = State;
    type Key = ();
    type Wishes = Latest<()>;
    type Decision = State;

    fn start(&self) -> State {
        State { shot_left: 0, press_left: 0 }
    }

    fn wish(&self, _: &State, wishes: &mut Latest<()>, input: Input<()>) -> Fate {
        match input {
            Input::Press(()) => wishes.keep(()),
            Input::Release(()) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Latest<()>) -> State {
        let press_left = if wishes.take().is_some() { MEMORY } else { state.press_left };
        let shot_left = state.shot_left.saturating_sub(1);
        if press_left > 0 && shot_left == 0 {
            State { shot_left: SHOT, press_left: 0 }
        } else {
            State { shot_left, press_left: press_left.saturating_sub(1) }
        }
    }

    fn commit(&self, state: &mut State, next: State) {
        *state = next;
    }

    fn picture(&self, state: &State) -> String {
        let word = match state.shot_left {
            0 => "ready",
            SHOT => "fire",
            _ => "hot",
        };
        word.to_owned()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}
