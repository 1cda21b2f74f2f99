//! A download. Read `game.rs` for the whole process, and `rules.rs` for what a tick decides.

mod chart;
mod clock;
mod config;
mod game;
mod laws;
pub mod lesson;
mod rulebook;
pub mod rules;
mod state;
mod view;

pub use chart::Chart;
pub use clock::Clock;
pub use config::Config;
pub use rulebook::Download;
pub use state::{Decision, Key, News, Phase, Request, State};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
