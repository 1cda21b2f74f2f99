//! The moments that a search can go on from, and the way to each.

use std::rc::Rc;

use super::style::Style;
use crate::random::keys::KeyChoices;
use crate::random::scenario::Case;
use crate::script::{Word, push_word};
use crate::{Lesson, Replay, Trial};

struct Origin<G: Lesson> {
    replay: Replay<G>,
    keys: KeyChoices<G::Key>,
}

pub(super) struct Checkpoint<G: Lesson> {
    pub(super) trial: Trial<G>,
    origin: usize,
    parent: Option<usize>,
    /// From its parent.
    words: Vec<Word<G::Key>>,
}

/// Any moment of a game: a checkpoint, and the words after it.
#[derive(Clone)]
pub(super) struct Way<Key> {
    pub(super) from: usize,
    pub(super) since: Rc<[Word<Key>]>,
    /// How the game was being played.
    pub(super) style: Option<Style>,
}

pub(super) struct Checkpoints<G: Lesson> {
    origins: Vec<Origin<G>>,
    pub(super) all: Vec<Checkpoint<G>>,
    /// Those at which a game begins.
    pub(super) starts: Vec<usize>,
}

impl<G: Lesson> Checkpoints<G> {
    pub(super) fn new() -> Self {
        Self { origins: Vec::new(), all: Vec::new(), starts: Vec::new() }
    }

    pub(super) fn add_start(&mut self, replay: Replay<G>) -> usize {
        let (trial, origin, place) = (Trial::new(&replay), self.origins.len(), self.all.len());
        self.all.push(Checkpoint { trial, origin, parent: None, words: Vec::new() });
        self.origins.push(Origin { keys: KeyChoices::of(&replay), replay });
        self.starts.push(place);
        place
    }

    pub(super) fn add(
        &mut self,
        (parent, words): (usize, Vec<Word<G::Key>>),
        trial: &Trial<G>,
    ) -> usize {
        let (trial, origin) = (trial.snapshot(), self.all[parent].origin);
        self.all.push(Checkpoint { trial, origin, parent: Some(parent), words });
        self.all.len() - 1
    }

    pub(super) fn keys_at(&self, place: usize) -> &KeyChoices<G::Key> {
        &self.origins[self.all[place].origin].keys
    }

    /// A checkpoint, the words from there to so many ticks before the end of the way, and the rest.
    pub(super) fn rewind(&self, way: &Way<G::Key>, ticks: u32) -> (usize, [Vec<Word<G::Key>>; 2]) {
        let (mut from, mut before, mut after) = (way.from, way.since.to_vec(), Vec::new());
        let mut left = ticks;
        while left > 0 {
            match (before.pop(), self.all[from].parent) {
                (Some(Word::Wait(wait)), _) if wait > left => {
                    before.push(Word::Wait(wait - left));
                    after.push(Word::Wait(std::mem::take(&mut left)));
                }
                (Some(word), _) => {
                    left -= if let Word::Wait(wait) = word { wait } else { 0 };
                    after.push(word);
                }
                (None, Some(parent)) => (before, from) = (self.all[from].words.clone(), parent),
                (None, None) => break,
            }
        }
        after.reverse();
        (from, [before, after])
    }

    /// The whole game that goes through a checkpoint, and on by these words.
    pub(super) fn case(&self, from: usize, since: &[Word<G::Key>]) -> Case<G> {
        let way = std::iter::successors(Some(from), |&place| self.all[place].parent);
        let earlier = Vec::from_iter(way).into_iter().rev().flat_map(|it| &self.all[it].words);
        let mut words = Vec::new();
        earlier.chain(since).for_each(|&word| push_word(&mut words, word));
        (self.origins[self.all[from].origin].replay.clone(), words)
    }
}
