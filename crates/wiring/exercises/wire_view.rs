//! Draw Snake in Bevy: write the systems that make the entities match the state.
//!
//! The app has a `Model` resource, and other systems give it keys and ticks. `plugin` adds yours, so
//! that at the end of every frame, at any frame rate, all of this is true:
//!
//! - There is one entity with `Piece::Head`, one with `Piece::Body` for each other cell of the
//!   snake, and one with `Piece::Food` if there is food. No other entity has a `Piece`. The snake
//!   may have any length, and may fill the board.
//! - Each has a `Transform` whose translation is `model.place_of(cell)`.
//! - That is so even if a different `Model` has been put in place since the last frame.
//! - Pieces that another system has despawned are back after the next tick.
//! - The model, and entities that are no pieces, are not changed.
//!
//! `model.state()` has `body.order`, head first, and `food`. `Transform::from_translation(place)`
//! makes a transform. The lesson's section "Entities remember nothing" makes and removes entities.
//!
//! When this and `wire-input` pass, play your game in a window:
//!
//! ```text
//! cargo run -p lab --features mine --example my_snake
//! ```
//!
//! Check it with `cargo course check wiring/wire-view`.

use bevy::prelude::*;
use wiring::{Model, Piece};

/// Adds the systems that draw the model.
pub fn plugin(app: &mut App) {
    todo!()
}
