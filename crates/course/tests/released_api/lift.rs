//! The lesson in the manual of release 0.1.

use lesson_kit::{Lesson, Refusal};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use state_core::{Direction, Fate, Game, Input, Latest, Law, require};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Lift {
    pub(crate) top: i32,
}

impl Default for Lift {
    fn default() -> Self {
        Self { top: 5 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct State {
    pub(crate) floor: i32,
}

impl Game for Lift {
    type State = State;
    type Key = Direction;
    type Wishes = Latest<Direction>;
    type Decision = i32;

    fn start(&self) -> State {
        State { floor: 0 }
    }

    fn wish(&self, _: &State, wishes: &mut Latest<Direction>, input: Input<Direction>) -> Fate {
        let Input::Press(way) = input else { return Fate::Dropped("only presses count") };
        wishes.keep(way)
    }

    fn decide(&self, state: &State, wishes: &mut Latest<Direction>) -> i32 {
        let step = wishes.take().map_or(0, |way| if way == Direction::Up { 1 } else { -1 });
        (state.floor + step).clamp(0, self.top)
    }

    fn commit(&self, state: &mut State, floor: i32) {
        state.floor = floor;
    }

    fn picture(&self, state: &State) -> String {
        (0..=self.top)
            .rev()
            .map(|floor| if floor == state.floor { "[#]\n" } else { "[ ]\n" })
            .collect()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::<Lift>::of_state("in-the-shaft", "The lift is on a floor.", |lift, state| {
            require((0..=lift.top).contains(&state.floor), || format!("it is at {}", state.floor))
        })]
    }
}

impl Lesson for Lift {
    const NAME: &'static str = "lift";

    type Config = Lift;
    type Start = IgnoredAny; // it takes no [start]

    fn from_config(lift: Lift) -> Result<Self, Refusal> {
        Refusal::unless_within("top", lift.top, 1..=100)?;
        Ok(lift)
    }

    fn config(&self) -> &Lift {
        self
    }

    fn keys(&self) -> Vec<Direction> {
        vec![Direction::Up, Direction::Down]
    }

    fn describe(&self, floor: &i32) -> String {
        format!("Go to floor {floor}.")
    }
}
