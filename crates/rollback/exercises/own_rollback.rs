//! Build one player's machine, with rollback. The design is yours.
//!
//! Write a type that implements `Peer`, with `#[derive(Clone, Debug)]`. Two of them play each other. Player 0
//! is the left one, whose push comes first in `court.step([left, right])`. A game begins at `Court::START`.
//!
//! ```text
//! fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message;
//! fn court(&self) -> Court;
//! ```
//!
//! `tick` gets your player's push for this tick, and the messages that have just arrived. It returns the one
//! to send. Both machines tick together, and the first tick is number 0. A message may arrive on any later tick,
//! after a newer one, twice or never. It is never changed. `mail` is in no order.
//!
//! - Each message has this tick's push, and every earlier one that the other machine has not said that it has.
//!   `first_tick` is the tick of the first of them, and `heard` is how many of the other's pushes you have.
//! - It has no push that the other machine has said that it has.
//! - `court` is the game after all the ticks so far, with your own pushes and all of the other's that have arrived.
//!   For each that has not, guess the newest one that has, or `Push::Stay` if none has.
//! - The cost of a tick does not grow with the game. When messages take 5 ticks, `tick` and `court` together call
//!   `step` at most 20 times.
//!
//! Check it with `cargo course check rollback/own-rollback`.

use rollback::{AnyPeer, Court, Message, Peer, Push};

/// Return `Box::new(your_machine)`. That hides your type from the check.
pub fn new_peer(player: usize) -> Box<dyn AnyPeer> {
    todo!()
}
