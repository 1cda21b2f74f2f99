//! Snake for two players on one keyboard. Read `game.rs` for the whole process, and `rules.rs` for
//! each of its steps.

mod body;
mod config;
mod food;
mod game;
mod laws;
pub mod lesson;
pub mod rules;
mod state;
mod view;

pub use body::Body;
pub use config::Config;
pub use game::TwoSnakes;
pub use state::{Decision, Key, Mode, Move, Snake, State, Wishes};
