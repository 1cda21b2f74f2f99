use std::collections::{BTreeMap, BTreeSet, VecDeque};

use state_core::trail::{NO_PRESS, Trail};
use state_core::{Fate, Spent};

use crate::Button;
use crate::wire::Name;

const REMEMBERED: usize = 12;

/// What has become of a press so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// It is waiting for a tick.
    Queued,
    /// This tick acted on it.
    Committed(u32),
    /// It changed the state at once, and waited for no tick. Only a wrong program does that.
    Immediate,
    /// A later key took its place.
    Replaced,
    /// It was thrown away, for this reason.
    Dropped(#[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))] Name),
}

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<Key> {
    /// What was pressed.
    pub button: Button<Key>,
    /// How many ticks had passed.
    pub after_tick: u32,
    /// What has become of it.
    pub outcome: Outcome,
    number: u64,
}

/// Follows each press from the key to the tick, from what the game's buffers report.
#[derive(Clone, Debug)]
pub struct Journal<Key> {
    recent: VecDeque<Entry<Key>>,
    /// By the number of the press.
    waiting: BTreeMap<u64, Button<Key>>,
    /// Presses that are in a buffer of the game's own. Only their order identifies them.
    unnamed: BTreeSet<u64>,
    presses: u64,
    /// The number and outcome of each press that the latest input or tick settled.
    just_settled: Vec<(u64, Outcome)>,
}

impl<Key: Copy> Journal<Key> {
    pub(crate) fn new() -> Self {
        Self {
            recent: VecDeque::new(),
            waiting: BTreeMap::new(),
            unnamed: BTreeSet::new(),
            presses: 0,
            just_settled: Vec::new(),
        }
    }

    /// The last few presses, oldest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Entry<Key>> {
        self.recent.iter()
    }

    /// The presses that no tick has spent yet, oldest first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = Button<Key>> {
        self.waiting.values().copied()
    }

    /// The number that the next press will have.
    pub(crate) fn next_press(&self) -> u64 {
        self.presses + 1
    }

    pub(crate) fn just_settled(&self) -> &[(u64, Outcome)] {
        &self.just_settled
    }

    pub(crate) fn is_waiting(&self, press: u64) -> bool {
        self.waiting.contains_key(&press)
    }

    pub(crate) fn pressed(
        &mut self,
        button: Button<Key>,
        after_tick: u32,
        fate: Fate,
        trail: &Trail,
    ) {
        self.just_settled.clear();
        let number = self.next_press();
        self.presses = number;
        if self.recent.len() == REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(Entry { button, after_tick, outcome: Outcome::Queued, number });

        self.settle_each(&trail.lost, Outcome::Replaced);
        if fate == Fate::Replaced && !trail.has_kept {
            self.settle_each(&self.replaced_by_hand(), Outcome::Replaced);
        }
        self.waiting.insert(number, button);
        match (fate, button) {
            (Fate::Dropped(why), _) => self.settle(number, Outcome::Dropped(why)),
            (_, Button::Key(_)) if !trail.has_kept => _ = self.unnamed.insert(number),
            _ => {}
        }
    }

    /// The latest press has changed the state.
    pub(crate) fn acted(&mut self) {
        self.settle(self.presses, Outcome::Immediate);
    }

    pub(crate) fn released(&mut self, trail: &Trail) {
        self.just_settled.clear();
        self.settle_each(&trail.lost, Outcome::Dropped("a key came up before the tick"));
    }

    pub(crate) fn ticked(&mut self, tick: u32, trail: &Trail) {
        self.just_settled.clear();
        for &(press, spent) in &trail.spent {
            let outcome = match spent {
                Spent::Taken => Outcome::Committed(tick),
                Spent::Skipped(why) => Outcome::Dropped(why),
            };
            if let Some(press) = self.meant_by(press) {
                self.settle(press, outcome);
            }
        }
        self.settle_each(&trail.lost, Outcome::Dropped("the tick threw it away"));
    }

    pub(crate) fn restarted(&mut self, tick: u32) {
        self.just_settled.clear();
        while let Some((press, button)) = self.waiting.pop_first() {
            let outcome = match button {
                Button::Restart => Outcome::Committed(tick),
                Button::Key(_) => Outcome::Dropped("the game restarted"),
            };
            self.record(press, outcome);
        }
        self.unnamed.clear();
    }

    /// The press that a report is about. If it names no waiting press, it is the oldest.
    fn meant_by(&self, named: Option<u64>) -> Option<u64> {
        match named {
            Some(press) if press == NO_PRESS || self.waiting.contains_key(&press) => named,
            Some(_) => self.unnamed.first().copied(),
            None => self.unnamed.first().or(self.waiting.keys().next()).copied(),
        }
    }

    /// The presses that a game replaced without using one of our buffers.
    fn replaced_by_hand(&self) -> Vec<u64> {
        if !self.unnamed.is_empty() {
            return self.unnamed.iter().copied().collect();
        }
        let keys = self.waiting.iter().filter(|(_, button)| matches!(button, Button::Key(_)));
        keys.map(|(&press, _)| press).collect()
    }

    fn settle_each<'a>(&mut self, presses: impl IntoIterator<Item = &'a u64>, outcome: Outcome) {
        presses.into_iter().for_each(|&press| self.settle(press, outcome));
    }

    /// A press that made several wishes takes the outcome of the first that is spent.
    fn settle(&mut self, press: u64, outcome: Outcome) {
        self.unnamed.remove(&press);
        if self.waiting.remove(&press).is_some() {
            self.record(press, outcome);
        }
    }

    fn record(&mut self, press: u64, outcome: Outcome) {
        self.just_settled.push((press, outcome));
        if let Some(entry) = self.recent.iter_mut().find(|entry| entry.number == press) {
            entry.outcome = outcome;
        }
    }
}
