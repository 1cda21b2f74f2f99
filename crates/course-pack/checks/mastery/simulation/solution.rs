//! One simulation among many: ink spreads along a tube of water. The arrows move a dropper, and
//! Down lets a drop fall.

use lesson_kit::view::View;
use lesson_kit::{Lesson, NoConfig, StartTable};
use serde::Serialize;
use state_core::{Fate, Game, Input, Law, Queue, Step, Verdict, require};

const LENGTH: usize = 31;
const DROP: u64 = 900;

/// The game.
#[derive(Clone, Debug, Default)]
pub struct MyGame;

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// How much ink is in each part of the tube.
    ink: Vec<u64>,
    dropper: usize,
    drops: u64,
}

/// What the player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Left,
    Right,
    Down,
}

impl Game for MyGame {
    type State = State;
    type Key = Key;
    type Wishes = Queue<Key>;
    type Decision = State;

    fn start(&self) -> State {
        let mut ink = vec![0; LENGTH];
        ink[LENGTH / 2] = DROP;
        State { ink, dropper: LENGTH / 2, drops: 1 }
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Key>, input: Input<Key>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key, 4),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Key>) -> State {
        let mut next = State { ink: spread(&state.ink), ..*state };
        match wishes.take() {
            Some(Key::Left) => next.dropper = state.dropper.saturating_sub(1),
            Some(Key::Right) => next.dropper = (state.dropper + 1).min(LENGTH - 1),
            Some(Key::Down) => {
                next.ink[state.dropper] += DROP;
                next.drops += 1;
            }
            None => {}
        }
        next
    }

    fn commit(&self, state: &mut State, next: State) {
        *state = next;
    }

    fn picture(&self, state: &State) -> String {
        let dropper = (0..LENGTH).map(|part| if part == state.dropper { 'v' } else { ' ' });
        let tube = state.ink.iter().copied().map(shade);
        format!("{}\n{}\n", String::from_iter(dropper), String::from_iter(tube))
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![
            Law::of_state("ink-is-kept", "The tube holds all the ink ever dropped.", ink_is_kept),
            Law::of_step("no-leaps", "Ink moves at most one part in a tick.", no_leaps),
        ]
    }
}

impl Lesson for MyGame {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        vec![Key::Left, Key::Right, Key::Down]
    }

    fn view() -> View<Self> {
        View::new("Your simulation", "Your own game, with all of the lab around it.")
    }
}

/// Each part gives a quarter of what it had to each side. At an end, that quarter stays.
fn spread(old: &[u64]) -> Vec<u64> {
    let mut new = old.to_vec();
    for (part, ink) in old.iter().enumerate() {
        for side in beside(part) {
            new[part] -= ink / 4;
            new[side] += ink / 4;
        }
    }
    new
}

fn beside(part: usize) -> [usize; 2] {
    [part.saturating_sub(1), (part + 1).min(LENGTH - 1)]
}

fn shade(ink: u64) -> char {
    match ink {
        0..10 => '.',
        10..50 => ':',
        50..150 => 'o',
        150.. => '#',
    }
}

fn ink_is_kept(_: &MyGame, state: &State) -> Verdict {
    let (held, dropped) = (state.ink.iter().sum::<u64>(), state.drops * DROP);
    require(held == dropped, || format!("it holds {held} of {dropped}"))
}

fn no_leaps(_: &MyGame, step: &Step<MyGame>) -> Verdict {
    let before = step.before;
    (0..LENGTH).filter(|&part| part != before.dropper).try_for_each(|part| {
        let nearby =
            before.ink[part] + beside(part).map(|side| before.ink[side]).iter().sum::<u64>();
        require(nearby > 0 || step.after.ink[part] == 0, || format!("it jumped to part {part}"))
    })
}
