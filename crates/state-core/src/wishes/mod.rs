//! Three ways to keep a wish (buffered input) until the tick.

mod held;
mod latest;
mod queue;
pub mod trail;
mod was_read;

use std::fmt::Debug;

pub use held::Held;
pub use latest::Latest;
pub use queue::Queue;

/// What became of a key at the moment it was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It waits for a tick, behind any older wishes.
    Kept,
    /// It waits for a tick, and the older wishes are gone.
    Replaced,
    /// It was thrown away, for this reason.
    Dropped(&'static str),
}

/// What a tick did with a wish that was waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spent {
    /// The tick acted on it.
    Taken,
    /// The tick threw it away, for this reason.
    Skipped(&'static str),
}

/// A place where wishes (buffered input) wait. These methods let the lab restart, and explain,
/// any game.
///
/// A game with several buffers puts them in a struct, whose `report` chains theirs in any order.
pub trait Buffer: Clone + Debug + Default {
    /// Tells, once, what the last tick did with each wish that it removed, oldest first.
    /// Ask after every tick: a buffer cannot tell where one tick ends and the next begins.
    fn report(&mut self) -> impl Iterator<Item = Spent>;

    /// Drops every waiting wish. Keys that are held stay held.
    fn forget(&mut self);

    /// Drops what lasts only one tick. [`Game::tick`](crate::Game::tick) calls it. Only a [`Held`]
    /// needs it, so a struct of buffers passes it on to those.
    fn end_tick(&mut self) {}
}
