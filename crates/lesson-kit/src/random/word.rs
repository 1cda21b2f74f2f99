//! Scripts as lists of words, which are easier to make up and to shorten.

use proptest::prelude::*;
use state_core::Input;

use crate::{Button, Lesson, Replay, Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<Key> {
    Wait(u32),
    Tap(Button<Key>),
    Press(Button<Key>),
    Release(Button<Key>),
}

/// A start with no script yet, and the words to play from it.
pub(super) type Case<G> = (Replay<G>, Vec<Word<<G as state_core::Game>::Key>>);

impl<Key: Copy> Word<Key> {
    /// A wait as single ticks, or any other word as it is.
    pub(super) fn one_by_one(self) -> impl Iterator<Item = Self> {
        match self {
            Self::Wait(ticks) => std::iter::repeat_n(Self::Wait(1), ticks as usize),
            other => std::iter::repeat_n(other, 1),
        }
    }

    pub(super) fn inputs(self) -> impl Iterator<Item = Input<Button<Key>>> {
        let (press, release) = match self {
            Self::Wait(_) => (None, None),
            Self::Tap(button) => (Some(button), Some(button)),
            Self::Press(button) => (Some(button), None),
            Self::Release(button) => (None, Some(button)),
        };
        press.map(Input::Press).into_iter().chain(release.map(Input::Release))
    }
}

/// A word that is rolled before the game, and so its keys, are known.
#[derive(Clone, Copy, Debug)]
pub(super) enum Roll {
    Wait(u32),
    Tap(u32),
    Press(u32),
    Release(u32),
    Restart,
    /// The simplest of all. Proptest tries only once to delete each roll, and this gives it a second way.
    Nothing,
}

const DETAILS: u32 = 1 << 16;

impl Roll {
    /// How many numbers stand for a roll.
    pub(super) fn count(holds_keys: bool) -> u32 {
        DETAILS * if holds_keys { 134 } else { 100 }
    }

    pub(super) fn numbered(number: u32, longest_wait: u32) -> Self {
        let detail = number % DETAILS;
        match number / DETAILS {
            _ if number == 0 => Self::Nothing,
            0..30 => Self::Wait(1),
            30..45 => Self::Wait(1 + detail % longest_wait.max(1)),
            45..99 => Self::Tap(detail),
            99 => Self::Restart,
            100..117 => Self::Press(detail),
            _ => Self::Release(detail),
        }
    }
}

/// One number for each word: `prop_oneof!` would cost far more than playing the word does.
pub(super) fn rolls(
    most_words: usize,
    longest_wait: u32,
    holds_keys: bool,
) -> impl Strategy<Value = Vec<Roll>> {
    let roll = (0..Roll::count(holds_keys)).prop_map(move |it| Roll::numbered(it, longest_wait));
    prop::collection::vec(roll, 0..=most_words)
}

/// Each tick counts one, and so does each key.
pub(super) fn length<Key>(words: &[Word<Key>]) -> u32 {
    words.iter().map(|word| if let Word::Wait(ticks) = word { *ticks } else { 1 }).sum()
}

pub(super) fn of_script<Key: Copy + Eq>(script: &Script<Key>) -> Vec<Word<Key>> {
    let (mut words, mut now) = (Vec::new(), 0);
    for &(tick, input) in script.inputs() {
        words.extend((tick > now).then_some(Word::Wait(tick - now)));
        now = tick;
        match (input, words.last_mut()) {
            (Input::Release(it), Some(last)) if *last == Word::Press(it) => *last = Word::Tap(it),
            (Input::Release(button), _) => words.push(Word::Release(button)),
            (Input::Press(button), _) => words.push(Word::Press(button)),
        }
    }
    words.extend((script.ticks() > now).then(|| Word::Wait(script.ticks() - now)));
    words
}

/// `start` has no script yet.
pub(super) fn replay<G: Lesson>(mut start: Replay<G>, words: &[Word<G::Key>]) -> Replay<G> {
    for &word in words {
        if let Word::Wait(ticks) = word {
            start.script.wait(ticks);
        }
        word.inputs().for_each(|input| start.script.push(input));
    }
    start
}
