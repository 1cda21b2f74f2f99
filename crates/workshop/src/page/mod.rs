//! The game's half of the small page. The other half is `lab/web/game`, which sends each
//! [`Request`] as JSON, paints the frames and plays the sounds.

#[cfg(target_family = "wasm")]
mod exports;
mod player;
mod scene;

#[cfg(target_family = "wasm")]
pub use exports::install;
pub use player::{Player, Request};
