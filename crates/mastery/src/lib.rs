//! Conway's Game of Life: the worked answer to "a simulation of your own".
//!
//! Read `game.rs` for the whole process, and `rules.rs` for how one generation leads to the next.

mod game;
mod laws;
pub mod lesson;
mod rulebook;
pub mod rules;
mod state;
mod view;

pub use rulebook::Life;
pub use state::{Config, Decision, State, living};

// `course new --from` leaves out the rest of this file.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;

#[cfg(doctest)]
#[doc = include_str!("../LIFE.md")]
struct WorkedAnswer;
