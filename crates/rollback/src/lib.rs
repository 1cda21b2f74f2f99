//! One game on two machines. `court.rs` is the game, `peers.rs` has three ways to share it, and
//! `duel.rs` puts two machines and a bad network side by side.

mod court;
mod duel;
mod laws;
pub mod lesson;
mod link;
mod peer;
pub mod peers;
mod rulebook;
mod settings;
mod state;
mod view;

pub use court::{Court, Push};
pub use link::Link;
pub use peer::{AnyPeer, Message, Peer};
pub use rulebook::Duel;
pub use settings::{Config, Cure, Setting};
pub use state::{Decision, Key, State};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
