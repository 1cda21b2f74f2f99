//! The lights of a pedestrian crossing. It is one design of many.

use lesson_kit::BlackBox;
use state_core::{Fate, Game, Input, Latest, Law};

const LEAST_GREEN: u32 = 4;
const AMBER: u32 = 2;
const WALK: u32 = 3;

pub fn new_game() -> BlackBox<()> {
    BlackBox::of(Crossing)
}

struct Crossing;

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    lights: Lights,
    /// How many pictures in a row have had this colour, counting the present one.
    shown: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lights {
    Green,
    GreenWait,
    Amber,
    Walk,
}

#[derive(Clone, Copy, Debug)]
enum Decision {
    Stay,
    AcceptCall,
    ChangeTo(Lights),
}

impl Game for Crossing {
    type State = State;
    type Key = ();
    type Wishes = Latest<()>;
    type Decision = Decision;

    fn start(&self) -> State {
        State { lights: Lights::Green, shown: 1 }
    }

    fn wish(&self, state: &State, wishes: &mut Latest<()>, input: Input<()>) -> Fate {
        match (input, state.lights) {
            (Input::Press(()), Lights::Green) => wishes.keep(()),
            _ => Fate::Dropped("only a press at green is a call"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Latest<()>) -> Decision {
        let is_called = wishes.take().is_some();
        match state.lights {
            Lights::Green if is_called => Decision::AcceptCall,
            Lights::GreenWait if state.shown >= LEAST_GREEN => Decision::ChangeTo(Lights::Amber),
            Lights::Amber if state.shown == AMBER => Decision::ChangeTo(Lights::Walk),
            Lights::Walk if state.shown == WALK => Decision::ChangeTo(Lights::Green),
            _ => Decision::Stay,
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        // Green can last for ever, and no rule needs a larger number than this.
        let shown = (state.shown + 1).min(LEAST_GREEN);
        *state = match decision {
            Decision::Stay => State { lights: state.lights, shown },
            Decision::AcceptCall => State { lights: Lights::GreenWait, shown },
            Decision::ChangeTo(lights) => State { lights, shown: 1 },
        };
    }

    fn picture(&self, state: &State) -> String {
        let words = match state.lights {
            Lights::Green => "green",
            Lights::GreenWait => "green wait",
            Lights::Amber => "amber",
            Lights::Walk => "walk",
        };
        words.to_owned()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}
