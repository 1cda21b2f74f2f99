//! A small figure carries a lantern to a beacon. Read `game.rs` for the whole process.

mod game;
mod hero;
mod laws;
pub mod lesson;
mod level;
mod scene;
pub mod state;
mod view;

pub use game::Lantern;
