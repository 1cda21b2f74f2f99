use std::collections::VecDeque;

use super::trail::Ledger;
use super::{Buffer, Fate, Spent};

/// Keeps wishes (buffered input) in the order they were made, up to a limit.
#[derive(Clone, Debug)]
pub struct Queue<Wish> {
    waiting: VecDeque<Wish>,
    ledger: Ledger,
}

impl<Wish> Queue<Wish> {
    /// Adds `wish` at the back, unless `limit` wishes are waiting already.
    pub fn keep(&mut self, wish: Wish, limit: usize) -> Fate {
        self.keep_with(|waiting| {
            if waiting.len() < limit {
                waiting.push_back(wish);
            }
        })
    }

    /// Lets a rule of the game add a wish at the back. If the queue does not grow, it counts as
    /// full.
    pub fn keep_with(&mut self, rule: impl FnOnce(&mut VecDeque<Wish>)) -> Fate {
        let before = self.waiting.len();
        rule(&mut self.waiting);
        self.ledger.holds(self.waiting.len());
        if self.waiting.len() > before { Fate::Kept } else { Fate::Dropped("the queue was full") }
    }

    /// The wishes that are waiting, oldest first.
    pub fn waiting(&self) -> &VecDeque<Wish> {
        &self.waiting
    }

    /// Spends the oldest wish.
    pub fn take(&mut self) -> Option<Wish> {
        self.ledger.spend(Spent::Taken);
        self.waiting.pop_front()
    }

    /// Throws the oldest wish away, for the reason given.
    pub fn skip(&mut self, why: &'static str) {
        self.ledger.spend(Spent::Skipped(why));
        self.waiting.pop_front();
    }

    /// Spends every wish.
    pub fn take_all(&mut self) -> Vec<Wish> {
        std::iter::from_fn(|| self.take()).collect()
    }

    /// Lets a rule of the game pop wishes from the front. The one it returns counts as taken,
    /// and any before that as skipped, for the reason given.
    pub fn take_with(
        &mut self,
        why_skipped: &'static str,
        rule: impl FnOnce(&mut VecDeque<Wish>) -> Option<Wish>,
    ) -> Option<Wish> {
        let before = self.waiting.len();
        let wish = rule(&mut self.waiting);
        let popped = before.saturating_sub(self.waiting.len());

        for place in 1..=popped {
            let is_taken = wish.is_some() && place == popped;
            self.ledger.spend(if is_taken { Spent::Taken } else { Spent::Skipped(why_skipped) });
        }
        self.ledger.holds(self.waiting.len());
        wish
    }
}

impl<Wish: Clone + std::fmt::Debug> Buffer for Queue<Wish> {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.ledger.report()
    }

    fn forget(&mut self) {
        self.waiting.clear();
        self.ledger.holds(0);
    }
}

impl<Wish> Default for Queue<Wish> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), ledger: Ledger::default() }
    }
}
