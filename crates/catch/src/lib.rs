//! Catch. Read `game.rs` for the whole process, and `rules.rs` for each of its steps.

mod config;
mod controls;
mod game;
mod laws;
pub mod lesson;
mod picture;
mod rulebook;
pub mod rules;
mod spending;
mod view;
mod world;

pub use config::{Config, TICKS_PER_SECOND};
pub use controls::{Action, Controls, Key};
pub use game::{Decision, Landing};
pub use rulebook::Catch;
pub use rules::new_ball;
pub use world::{Ball, Mode, Paddle, World};

// `course new --from` leaves out the rest of this file.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
