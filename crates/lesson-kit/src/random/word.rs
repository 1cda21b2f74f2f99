//! Scripts as lists of words, which are easier to make up and to shorten.

use proptest::prelude::*;
use state_core::Input;

use crate::{Button, Lesson, Replay, Swap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<Key> {
    Wait(u32),
    Tap(Button<Key>),
    Press(Button<Key>),
    Release(Button<Key>),
}

impl<Key: Copy> Word<Key> {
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

/// One number for each word: `prop_oneof!` would cost far more than playing the word does.
pub(super) fn rolls(
    most_words: usize,
    longest_wait: u32,
    holds_keys: bool,
) -> impl Strategy<Value = Vec<Roll>> {
    const DETAILS: u32 = 1 << 16;
    let kinds = if holds_keys { 134 } else { 100 };
    let roll = (0..kinds * DETAILS).prop_map(move |number| {
        let detail = number % DETAILS;
        match number / DETAILS {
            _ if number == 0 => Roll::Nothing,
            0..30 => Roll::Wait(1),
            30..45 => Roll::Wait(1 + detail % longest_wait.max(1)),
            45..99 => Roll::Tap(detail),
            99 => Roll::Restart,
            100..117 => Roll::Press(detail),
            _ => Roll::Release(detail),
        }
    });
    prop::collection::vec(roll, 0..=most_words)
}

/// The game's keys, then `restart`.
pub(super) fn buttons<G: Lesson>(game: &G) -> Vec<Button<G::Key>> {
    let restart = Button::named(game, "restart");
    let keys = game.keys().into_iter().map(Button::Key).filter(|&button| Some(button) != restart);
    keys.chain(restart).collect()
}

/// The words that the rolls stand for. The last of `buttons` is `restart`.
pub(super) fn spell<Key: Copy>(rolls: &[Roll], buttons: &[Button<Key>]) -> Vec<Word<Key>> {
    let Some((&restart, keys)) = buttons.split_last() else { return Vec::new() };
    let key = |number: u32| keys[number as usize % keys.len()];
    let word = |&roll| {
        Some(match roll {
            Roll::Nothing => return None,
            Roll::Wait(ticks) => Word::Wait(ticks),
            Roll::Restart => Word::Tap(restart),
            _ if keys.is_empty() => Word::Wait(1),
            Roll::Tap(number) => Word::Tap(key(number)),
            Roll::Press(number) => Word::Press(key(number)),
            Roll::Release(number) => Word::Release(key(number)),
        })
    };
    rolls.iter().filter_map(word).collect()
}

/// Every word of length one, the plainest first.
pub(super) fn alphabet<Key: Copy>(buttons: &[Button<Key>], holds_keys: bool) -> Vec<Word<Key>> {
    let mut words = vec![Word::Wait(1)];
    words.extend(buttons.iter().copied().map(Word::Tap));
    if holds_keys {
        let keys = &buttons[..buttons.len() - 1];
        words.extend(keys.iter().flat_map(|&button| [Word::Press(button), Word::Release(button)]));
    }
    words
}

/// Each tick counts one, and so does each key.
pub(super) fn length<Key>(words: &[Word<Key>]) -> u32 {
    words.iter().map(|word| if let Word::Wait(ticks) = word { *ticks } else { 1 }).sum()
}

pub(super) fn replay<G: Lesson>(
    game: G,
    swap: Option<Swap<G>>,
    words: &[Word<G::Key>],
) -> Replay<G> {
    let mut replay = Replay::new(game);
    replay.own_rules = swap;
    for &word in words {
        if let Word::Wait(ticks) = word {
            replay.script.wait(ticks);
        }
        word.inputs().for_each(|input| replay.script.push(input));
    }
    replay
}
