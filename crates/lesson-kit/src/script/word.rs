//! The words of a script. They are easier than inputs to write, to generate and to shorten.

use state_core::Input;

use crate::Lesson;

/// Something to press: a key of the game, or the `restart` that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button<Key> {
    /// One of the game's own keys.
    Key(Key),
    /// Asks the next tick for a fresh game.
    Restart,
}

impl<Key> Button<Key> {
    /// The button that a lower-case word stands for.
    pub fn named<G: Lesson<Key = Key>>(game: &G, word: &str) -> Option<Self> {
        game.key_for(word).map(Self::Key).or((word == "restart").then_some(Self::Restart))
    }

    /// Its word in a script.
    pub fn word<G: Lesson<Key = Key>>(self) -> String {
        match self {
            Self::Key(key) => G::key_word(key),
            Self::Restart => "restart".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word<Key> {
    Wait(u32),
    Tap(Button<Key>),
    Press(Button<Key>),
    Release(Button<Key>),
}

impl<Key: Copy> Word<Key> {
    /// A wait as single ticks, or any other word as it is.
    pub(crate) fn one_by_one(self) -> impl Iterator<Item = Self> {
        match self {
            Self::Wait(ticks) => std::iter::repeat_n(Self::Wait(1), ticks as usize),
            other => std::iter::repeat_n(other, 1),
        }
    }

    pub(crate) fn inputs(self) -> impl Iterator<Item = Input<Button<Key>>> {
        let (press, release) = match self {
            Self::Wait(_) => (None, None),
            Self::Tap(button) => (Some(button), Some(button)),
            Self::Press(button) => (Some(button), None),
            Self::Release(button) => (None, Some(button)),
        };
        press.map(Input::Press).into_iter().chain(release.map(Input::Release))
    }

    /// As a file spells it.
    pub(crate) fn spelled<G: Lesson<Key = Key>>(self) -> String {
        match self {
            Self::Wait(1) => "tick".to_owned(),
            Self::Wait(ticks) => format!("tick*{ticks}"),
            Self::Tap(button) => button.word::<G>(),
            Self::Press(button) => format!("+{}", button.word::<G>()),
            Self::Release(button) => format!("-{}", button.word::<G>()),
        }
    }
}

/// Adds an input to `words`. A release just after its own press makes that press a tap.
pub(super) fn push_input<Key: Copy + Eq>(words: &mut Vec<Word<Key>>, input: Input<Button<Key>>) {
    match (input, words.last_mut()) {
        (Input::Release(it), Some(last)) if *last == Word::Press(it) => *last = Word::Tap(it),
        (Input::Release(button), _) => words.push(Word::Release(button)),
        (Input::Press(button), _) => words.push(Word::Press(button)),
    }
}

/// Each tick counts one, and so does each key.
pub(crate) fn length_of<Key>(words: &[Word<Key>]) -> u32 {
    words.iter().map(|word| if let Word::Wait(ticks) = word { *ticks } else { 1 }).sum()
}

/// Two waits become one.
pub(crate) fn push_word<Key>(words: &mut Vec<Word<Key>>, word: Word<Key>) {
    match (words.last_mut(), word) {
        (Some(Word::Wait(ticks)), Word::Wait(more)) => *ticks += more,
        (_, word) => words.push(word),
    }
}
