//! A student's own game can be saved and loaded, whatever its keys are called and its state holds.

use std::collections::BTreeMap;
use std::fmt::Debug;

use lesson_kit::{Button, Lesson, NoConfig, RandomPlay, Replay, StartTable, Timeline};
use proptest::prelude::Just;
use serde::Serialize;
use state_core::{Fate, Game, Input, Latest, Law};

use crate::tally::replay;

/// A game that only remembers its keys.
#[derive(Clone, Debug)]
struct KeyLog<Key>(Vec<Key>);

#[derive(Clone, Debug, PartialEq, Serialize)]
struct State {
    presses: u32,
    last: Last,
    counts: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
enum Last {
    Idle { ticks: u32 },
    Pressed { key: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum TickOrTock {
    Tick,
    Tock,
}

trait TwoKeys: Copy + Debug + Ord + Send + Sync + 'static {
    const ALL: [Self; 2];
}

impl TwoKeys for i32 {
    const ALL: [Self; 2] = [1, -1];
}

impl TwoKeys for char {
    const ALL: [Self; 2] = ['#', '"'];
}

impl TwoKeys for TickOrTock {
    const ALL: [Self; 2] = [Self::Tick, Self::Tock];
}

impl<Key: TwoKeys> Default for KeyLog<Key> {
    fn default() -> Self {
        Self(Key::ALL.to_vec())
    }
}

impl<Key: TwoKeys> Game for KeyLog<Key> {
    type State = State;
    type Key = Key;
    type Wishes = Latest<Key>;
    type Decision = Option<Key>;

    fn start(&self) -> State {
        State { presses: 0, last: Last::Idle { ticks: 0 }, counts: BTreeMap::new() }
    }

    fn wish(&self, _: &State, wishes: &mut Latest<Key>, input: Input<Key>) -> Fate {
        let Input::Press(key) = input else { return Fate::Dropped("only presses count") };
        wishes.keep(key)
    }

    fn decide(&self, _: &State, wishes: &mut Latest<Key>) -> Option<Key> {
        wishes.take()
    }

    fn commit(&self, state: &mut State, key: Option<Key>) {
        if let Some(key) = key.map(|key| format!("{key:?}")) {
            state.presses += 1;
            *state.counts.entry(key.clone()).or_default() += 1;
            state.last = Last::Pressed { key };
        } else if let Last::Idle { ticks } = &mut state.last {
            *ticks += 1;
        }
    }

    fn picture(&self, state: &State) -> String {
        format!("{state:?}")
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl<Key: TwoKeys> Lesson for KeyLog<Key> {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        self.0.clone()
    }
}

/// The words of its keys, once its random games have survived saving and loading.
fn words_of_a_sound_game<Key: TwoKeys>() -> Vec<String> {
    let game = KeyLog::<Key>::default();
    RandomPlay::new(Just(game.clone())).games(20).holding_keys().assert_sound();
    game.key_words()
}

#[test]
fn no_key_is_taken_for_a_release_a_tick_or_a_comment() {
    assert_eq!(words_of_a_sound_game::<i32>(), ["1", "key:-1"]);
    assert_eq!(words_of_a_sound_game::<TickOrTock>(), ["key:tick", "tock"]);
    assert_eq!(words_of_a_sound_game::<char>(), ["'hash'", "'\"'"]);
}

#[test]
fn a_recording_expects_only_the_fields_that_can_be_read_back() {
    let mut timeline = Timeline::new(Replay::new(KeyLog::<TickOrTock>::default()));
    timeline.tick();
    let idle = timeline.recording().to_string();
    assert!(idle.contains("presses = 0\nlast = { Idle = { ticks = 1 } }\ncounts = "), "{idle}");

    timeline.input(Input::Press(Button::Key(TickOrTock::Tock)));
    timeline.tick();
    let pressed = timeline.recording().to_string();
    assert!(pressed.ends_with("[expect]\npresses = 1\ncounts = { Tock = 1 }\n"), "{pressed}");
}

#[test]
fn a_name_with_capitals_can_be_expected() {
    let (_, findings) = replay::<KeyLog<TickOrTock>>("tick", "expect.last.Idle.ticks = 2").run();
    assert_eq!(findings[0].to_string(), "tick 1: `last.idle.ticks` is 1, but [expect] says 2");
}
