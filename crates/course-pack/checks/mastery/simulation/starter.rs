//! Build a simulation of your own: a world that changes by itself, and that a player can affect.
//!
//! First answer the four questions in `plan.md`, beside this file. The lesson suggests some ideas.
//!
//! `Game` and `Lesson` are traits: lists of types and functions that your game must supply, so that
//! the lab and the check can run it. You may change everything here, except the name `MyGame` and
//! the `derive`s. Do not set `Lesson::NAME`. The check knows nothing about your rules. It requires
//! that:
//!
//! - The game has a picture, at least one key and at least one law.
//! - Its laws hold and nothing panics, however it is played.
//! - The same keys always give the same states, and the same state always gives the same picture.
//! - The picture changes over time, even when no key is pressed.
//! - A key makes a difference to the picture.
//!
//! The check also lists what its search never saw. A game that you save from the lab into the
//! folder `replays`, beside this file, becomes one of its tests.
//!
//! In the lab, keys called `Up`, `Down`, `Left` and `Right` are the arrows, a key with a name of
//! one letter is that letter, and the rest are digits. `period` sets the time between two ticks.
//! For shapes, colours, the mouse or settings, see `docs/what-a-game-can-have.md`.
//!
//! Check it with `cargo course check mastery/simulation`.

use std::time::Duration;

use lesson_kit::view::View;
use lesson_kit::{Lesson, NoConfig, StartTable};
use serde::Serialize;
use state_core::{Fate, Game, Input, Latest, Law, require};

/// Your game.
#[derive(Clone, Debug, Default)]
pub struct MyGame;

/// The game at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {}

/// What the player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Left,
    Right,
}

/// What a tick is about to do.
#[derive(Clone, Debug)]
pub struct Decision {}

impl Game for MyGame {
    type State = State;
    type Key = Key;
    type Wishes = Latest<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        todo!()
    }

    fn wish(&self, state: &State, wishes: &mut Self::Wishes, input: Input<Key>) -> Fate {
        todo!()
    }

    fn decide(&self, state: &State, wishes: &mut Self::Wishes) -> Decision {
        todo!()
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        todo!()
    }

    fn picture(&self, state: &State) -> String {
        todo!()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        // Name the type, as in `Law::<MyGame>::of_state(..)`, if a law's test is a closure (a
        // function with no name). Rust needs it to find the types of the closure's parameters.
        todo!()
    }

    fn period(&self) -> Duration {
        Duration::from_millis(150)
    }
}

impl Lesson for MyGame {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        vec![Key::Left, Key::Right]
    }

    fn view() -> View<Self> {
        View::new("Your simulation", "Your own game, with all of the lab around it.")
    }
}
