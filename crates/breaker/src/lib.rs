//! Breaker. Read `game.rs` for the whole process, and `rules.rs` for each of its steps.

mod config;
mod game;
mod laws;
pub mod lesson;
mod rulebook;
pub mod rules;
mod state;
mod velocity;
mod view;

pub use config::Config;
pub use rulebook::Breaker;
pub use state::{Decision, Flight, Hit, Mode, State, TRAIL_LENGTH};
pub use velocity::Velocity;

// `course new --from` leaves out the rest of this file.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
