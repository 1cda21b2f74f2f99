use super::trail::Ledger;
use super::{Buffer, Fate, Spent};

/// Keeps one wish (buffered input): each key replaces the one before.
#[derive(Clone, Debug)]
pub struct Latest<Wish> {
    wish: Option<Wish>,
    ledger: Ledger,
}

impl<Wish: Copy> Latest<Wish> {
    /// Keeps `wish` in place of any older one.
    pub fn keep(&mut self, wish: Wish) -> Fate {
        self.ledger.holds(0);
        self.ledger.holds(1);
        match self.wish.replace(wish) {
            Some(_) => Fate::Replaced,
            None => Fate::Kept,
        }
    }

    /// The wish that is waiting.
    pub fn waiting(&self) -> Option<Wish> {
        self.wish
    }

    /// Spends the wish, so that the next tick does not act on it again.
    pub fn take(&mut self) -> Option<Wish> {
        self.ledger.spend(Spent::Taken);
        self.wish.take()
    }
}

impl<Wish: Copy + std::fmt::Debug> Buffer for Latest<Wish> {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.ledger.report()
    }

    fn forget(&mut self) {
        self.wish = None;
        self.ledger.holds(0);
    }
}

impl<Wish> Default for Latest<Wish> {
    fn default() -> Self {
        Self { wish: None, ledger: Ledger::default() }
    }
}
