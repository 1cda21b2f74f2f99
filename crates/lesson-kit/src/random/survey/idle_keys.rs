//! Finds the keys that make no difference, by playing the same words with each and without it.

use state_core::Input;

use crate::script::Word;
use crate::{Button, Lesson, Playthrough, panics};

/// A key is called idle only after this many rounds with it.
const FEWEST_TRIES: u32 = 10;
const MOST_TRIES: u32 = 100;

/// The keys that have made no difference yet, each with how often it was tried.
pub(super) struct IdleKeys<G: Lesson>(Vec<(Button<G::Key>, u32)>);

impl<G: Lesson> IdleKeys<G> {
    pub(super) fn among(keys: Vec<Button<G::Key>>) -> Self {
        Self(keys.into_iter().map(|key| (key, 0)).collect())
    }

    pub(super) fn try_one(&mut self, from: &Playthrough<G>, words: &[Word<G::Key>]) {
        let least_tried = self.0.iter_mut().filter(|it| it.1 < MOST_TRIES).min_by_key(|it| it.1);
        let Some(&mut (key, ref mut tries)) = least_tried else { return };
        *tries += 1;
        // A panic is left to the rounds themselves.
        if panics::catch(|| matters(key, from, words)) == Ok(true) {
            self.0.retain(|(other, _)| *other != key);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn words(&self) -> Vec<String> {
        self.0.iter().filter(|it| it.1 >= FEWEST_TRIES).map(|(key, _)| key.word::<G>()).collect()
    }
}

fn matters<G: Lesson>(key: Button<G::Key>, from: &Playthrough<G>, words: &[Word<G::Key>]) -> bool {
    let mut without = from.clone();
    without.input(Input::Release(key));
    let mut with = without.clone();
    with.input(Input::Press(key));

    let its_own = [Word::Tap(key), Word::Press(key), Word::Release(key)];
    let others = words.iter().copied().filter(|word| !its_own.contains(word));
    let all = [Word::Wait(1)].into_iter().chain(others).chain([Word::Release(key), Word::Wait(2)]);
    all.flat_map(Word::one_by_one).any(|word| {
        for play in [&mut with, &mut without] {
            word.inputs().for_each(|input| play.input(input));
            if let Word::Wait(_) = word {
                play.tick();
            }
        }
        with.state() != without.state()
    })
}
