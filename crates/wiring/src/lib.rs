//! Snake as a Bevy resource. The systems that give it keys and ticks, and draw it, are yours.
//!
//! Everything here needs the feature `bevy`.

#[cfg(feature = "bevy")]
mod model;
#[cfg(feature = "bevy")]
mod piece;

#[cfg(feature = "bevy")]
pub use {
    model::Model,
    piece::{CELL_SIZE, Piece},
};
