//! A download whose timers live inside its phases. It is one design of many.

use lesson_kit::BlackBox;
use state_core::{Fate, Game, Input, Law, Queue};
use timers::Key;

const SIZE: usize = 5;
const TIME_OUT: u32 = 3;
const WAITS: [u32; 3] = [2, 4, 8];

pub fn new_game() -> BlackBox<Key> {
    BlackBox::of(Download)
}

struct Download;

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    phase: Phase,
    /// The number of the latest try.
    tries: u32,
    pieces: usize,
    /// How many have come in a row.
    time_outs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Idle,
    Trying { ticks_left: u32 },
    Waiting { ticks_left: u32 },
    Done,
    Failed,
}

const FRESH_TIMER: Phase = Phase::Trying { ticks_left: TIME_OUT };

impl Game for Download {
    type State = State;
    type Key = Key;
    type Wishes = Queue<Key>;
    type Decision = State;

    fn start(&self) -> State {
        State { phase: Phase::Idle, tries: 0, pieces: 0, time_outs: 0 }
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Key>, input: Input<Key>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key, usize::MAX),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, &state: &State, wishes: &mut Queue<Key>) -> State {
        let keys = wishes.take_all();
        let new = keys.iter().filter(|&&key| key == Key::Piece(state.tries)).count();
        let with = |phase| State { phase, ..state };
        let next_try = State { tries: state.tries + 1, ..with(FRESH_TIMER) };
        match state.phase {
            _ if keys.contains(&Key::Cancel) => with(Phase::Idle),
            Phase::Trying { .. } if state.pieces + new >= SIZE => with(Phase::Done),
            Phase::Trying { .. } if new > 0 => {
                State { pieces: state.pieces + new, time_outs: 0, ..with(FRESH_TIMER) }
            }
            Phase::Trying { ticks_left: 1 } => match WAITS.get(state.time_outs) {
                Some(&ticks_left) => {
                    State { time_outs: state.time_outs + 1, ..with(Phase::Waiting { ticks_left }) }
                }
                None => with(Phase::Failed),
            },
            Phase::Trying { ticks_left } => with(Phase::Trying { ticks_left: ticks_left - 1 }),
            Phase::Waiting { ticks_left: 1 } => next_try,
            Phase::Waiting { ticks_left } => with(Phase::Waiting { ticks_left: ticks_left - 1 }),
            _ if keys.contains(&Key::Start) => State { pieces: 0, time_outs: 0, ..next_try },
            _ => state,
        }
    }

    fn commit(&self, state: &mut State, next: State) {
        *state = next;
    }

    fn picture(&self, &State { phase, tries, pieces, .. }: &State) -> String {
        match phase {
            Phase::Idle => "idle".to_owned(),
            Phase::Trying { .. } => format!("try {tries}: {pieces} of {SIZE}"),
            Phase::Waiting { .. } => format!("wait: {pieces} of {SIZE}"),
            Phase::Done => "done".to_owned(),
            Phase::Failed => "failed".to_owned(),
        }
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}
