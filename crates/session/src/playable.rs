//! What the lab needs of a session, whether that is in its own process or in another.

use std::any::Any;
use std::time::Duration;

use crate::{Event, Frame, Look, Order, Picture, Run, SavedGame, Session};

/// All but the last are the methods of [`Session`].
pub trait Playable: Any + Send + Sync {
    fn obey(&mut self, order: Order) -> Vec<Event>;
    fn catch_up(&mut self) -> Vec<Event>;
    fn frame(&mut self, look: &Look) -> Frame;
    fn pictures(&mut self, look: &Look) -> Vec<Picture>;
    fn saved(&mut self) -> SavedGame;
    fn revision(&self) -> u64;
    fn run(&self) -> Run;
    fn glides(&self) -> bool;
    fn period(&self) -> Duration;
    /// Whether it is still at work on an order, so that its owner must not sleep.
    fn is_busy(&self) -> bool {
        false
    }
}

impl Playable for Session {
    fn obey(&mut self, order: Order) -> Vec<Event> {
        Self::obey(self, order)
    }

    fn catch_up(&mut self) -> Vec<Event> {
        Self::catch_up(self)
    }

    fn frame(&mut self, look: &Look) -> Frame {
        Self::frame(self, look)
    }

    fn pictures(&mut self, look: &Look) -> Vec<Picture> {
        Self::pictures(self, look)
    }

    fn saved(&mut self) -> SavedGame {
        Self::saved(self)
    }

    fn revision(&self) -> u64 {
        Self::revision(self)
    }

    fn run(&self) -> Run {
        Self::run(self)
    }

    fn glides(&self) -> bool {
        Self::glides(self)
    }

    fn period(&self) -> Duration {
        Self::period(self)
    }
}
