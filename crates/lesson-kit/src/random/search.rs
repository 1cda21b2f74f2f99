//! Shrinking only takes words out, and the shortest script may need other words. So this tries
//! all scripts, the shortest first, visiting each position once.

use std::collections::{HashSet, VecDeque};

use super::goal::Goal;
use crate::script::Word;
use crate::{Lesson, Playthrough, Replay, Trial};

pub(super) enum SearchResult<Key> {
    Found(Vec<Word<Key>>),
    NoneShorter,
    GaveUp,
}

pub(super) fn shortest<G: Lesson>(
    start: &Replay<G>,
    goal: &Goal<G>,
    alphabet: &[Word<G::Key>],
    shorter_than: u32,
    mut budget: usize,
) -> SearchResult<G::Key> {
    let start = Trial::new(start);
    if goal.is_met_in(&start) {
        return SearchResult::Found(Vec::new());
    }
    let mut seen = HashSet::from([fingerprint(&start)]);
    let mut frontier = VecDeque::from([(start, Vec::new())]);

    while let Some((trial, words)) = frontier.pop_front() {
        let length = words.len() as u32 + 1;
        if length >= shorter_than {
            break;
        }
        for &word in alphabet {
            let Some(less) = budget.checked_sub(1) else { return SearchResult::GaveUp };
            budget = less;

            let mut next = trial.snapshot();
            let words = || [words.as_slice(), &[word]].concat();
            if goal.is_met_by(word, &mut next) {
                return SearchResult::Found(words());
            }
            if length + 1 < shorter_than && seen.insert(fingerprint(&next)) {
                frontier.push_back((next, words()));
            }
        }
    }
    SearchResult::NoneShorter
}

fn fingerprint<G: Lesson>(trial: &Trial<G>) -> (String, Option<String>) {
    (trial.subject().fingerprint(), trial.twin().map(Playthrough::fingerprint))
}
