//! A frog crosses a road. Read `game.rs` for the whole process.

mod game;
mod laws;
pub mod lesson;
mod state;
mod view;

pub use game::Crossing;
pub use state::{Config, Decision, Mode, State};
