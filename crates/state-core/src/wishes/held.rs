use std::collections::BTreeSet;

use super::trail::Ledger;
use super::was_read::WasRead;
use super::{Buffer, Fate, Spent};
use crate::Input;

/// Keeps wishes (buffered input) of two lifetimes: holding lasts until the key comes up, and
/// pressing lasts one tick.
///
/// A tick that reads [`presses`](Self::presses) must [`spend`](Self::spend) them. One that reads
/// only [`down`](Self::down) has no use for them, so they end with it.
#[derive(Clone, Debug)]
pub struct Held<Key> {
    down: BTreeSet<Key>,
    presses: Vec<Key>,
    ledger: Ledger,
    down_was_read: WasRead,
    presses_were_read: WasRead,
}

impl<Key: Copy + Ord> Held<Key> {
    /// Notes that a key went down or came up.
    pub fn record(&mut self, input: Input<Key>) -> Fate {
        match input {
            Input::Press(key) => {
                self.down.insert(key);
                self.presses.push(key);
                self.ledger.holds(self.presses.len());
            }
            Input::Release(key) => {
                self.down.remove(&key);
            }
        }
        Fate::Kept
    }

    /// The keys that are down now.
    pub fn down(&self) -> &BTreeSet<Key> {
        self.down_was_read.set();
        &self.down
    }

    /// Every press since the last tick, oldest first, even if its key has come up again.
    pub fn presses(&self) -> &[Key] {
        self.presses_were_read.set();
        &self.presses
    }

    /// Removes the presses. `outcome` says, from its place and key, what happened to each.
    pub fn spend(&mut self, mut outcome: impl FnMut(usize, Key) -> Spent) {
        for (place, key) in self.presses.drain(..).enumerate() {
            self.ledger.spend(outcome(place, key));
        }
    }
}

impl<Key: Copy + Ord + std::fmt::Debug> Buffer for Held<Key> {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.end_tick();
        self.ledger.report()
    }

    fn forget(&mut self) {
        self.presses.clear();
        self.ledger.holds(0);
    }

    fn end_tick(&mut self) {
        if let (true, false) = (self.down_was_read.take(), self.presses_were_read.take()) {
            for key in self.presses.drain(..) {
                let missed = Spent::Skipped("it was up again by the tick");
                self.ledger.spend(if self.down.contains(&key) { Spent::Taken } else { missed });
            }
        }
    }
}

impl<Key> Default for Held<Key> {
    fn default() -> Self {
        Self {
            down: BTreeSet::new(),
            presses: Vec::new(),
            ledger: Ledger::default(),
            down_was_read: WasRead::default(),
            presses_were_read: WasRead::default(),
        }
    }
}
