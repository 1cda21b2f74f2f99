//! Snake. Read `game.rs` for the whole process, and `rules.rs` for each of its steps.

mod body;
mod config;
mod food;
mod game;
mod laws;
pub mod lesson;
mod rulebook;
pub mod rules;
mod state;
mod view;

pub use body::Body;
pub use config::{Config, Turns};
pub use rulebook::Snake;
pub use state::{Decision, Mode, State, Wishes};

// `course new --from` leaves out the rest of this file.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
