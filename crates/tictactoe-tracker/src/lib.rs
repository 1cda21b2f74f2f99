//! Tic-tac-toe on a board of any size.
//!
//! `scan.rs` finds the winner the simple way, and `tracker.rs` keeps the counters that make it
//! quick. Read `game.rs` for the whole process, and `rules.rs` for each of its steps.

mod board;
mod config;
mod game;
mod laws;
pub mod lesson;
mod line;
mod rulebook;
pub mod rules;
pub mod scan;
mod state;
mod tracker;
mod view;

pub use board::{Board, Player};
pub use config::Config;
pub use line::Line;
pub use rulebook::TicTacToe;
pub use state::{Decision, Key, Mode, Play, State};
pub use tracker::Tracker;

// `course new --from` leaves out the rest of this file.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
