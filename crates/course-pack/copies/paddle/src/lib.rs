//! A paddle on a row. Read `game.rs` for the whole process.

mod game;
pub mod lesson;
mod view;

pub use game::{Config, Paddle, Side, Slide, State, moved_paddle, wished_step};
