//! What runs on each of the two machines.

use std::fmt::Debug;

use crate::{Court, Push};

/// What one machine sends to the other, once on each tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The tick of the first of the pushes. A game's first tick is 0.
    pub first_tick: usize,
    /// The sender's own pushes, one for each tick from that one on.
    pub pushes: Vec<Push>,
    /// How many of the receiver's pushes the sender has, counted from the start of the game.
    pub heard: usize,
}

/// One player's machine.
pub trait Peer {
    /// One tick. It gets its player's push and the messages that have just arrived, and says what to send.
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message;

    /// What its screen shows.
    fn court(&self) -> Court;
}

/// A [`Peer`] of any type, which the lab can copy and print. `Box::new(peer)` makes one.
pub trait AnyPeer: Peer + Debug + Send + Sync {
    /// A copy of it.
    fn copy(&self) -> Box<dyn AnyPeer>;
}

impl<P: Peer + Clone + Debug + Send + Sync + 'static> AnyPeer for P {
    fn copy(&self) -> Box<dyn AnyPeer> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn AnyPeer> {
    fn clone(&self) -> Self {
        self.copy()
    }
}
