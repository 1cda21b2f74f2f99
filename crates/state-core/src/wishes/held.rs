use std::collections::BTreeSet;

use super::trail::Ledger;
use super::was_read::WasRead;
use super::{Buffer, Fate, Spent};
use crate::Input;

/// Keeps wishes (buffered input) of two lifetimes: holding lasts until the key comes up, and
/// pressing lasts one tick.
///
/// A tick that reads [`presses`](Self::presses) must [`spend`](Self::spend) them. One that asks
/// only the other questions need not: the presses end with that tick.
#[derive(Clone, Debug)]
pub struct Held<Key> {
    down: BTreeSet<Key>,
    presses: Vec<Key>,
    ledger: Ledger,
    down_was_read: WasRead,
    taps_were_read: WasRead,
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

    /// Whether the key is down now, or was tapped since the last tick. Use it for running or firing,
    /// so that a quick tap between two ticks is not lost.
    pub fn is_active(&self, key: Key) -> bool {
        self.was_pressed(key) || self.down.contains(&key)
    }

    /// Whether the key has gone down since the last tick. Use it for what happens once for each
    /// press, such as a jump.
    pub fn was_pressed(&self, key: Key) -> bool {
        self.taps_were_read.set();
        self.presses.contains(&key)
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
        let (saw_down, saw_taps) = (self.down_was_read.take(), self.taps_were_read.take());
        if !self.presses_were_read.take() && (saw_down || saw_taps) {
            for key in self.presses.drain(..) {
                let was_seen = saw_taps || self.down.contains(&key);
                let missed = Spent::Skipped("it was up again by the tick");
                self.ledger.spend(if was_seen { Spent::Taken } else { missed });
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
            taps_were_read: WasRead::default(),
            presses_were_read: WasRead::default(),
        }
    }
}
