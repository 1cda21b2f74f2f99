//! Property tests for any game: seeded random play, and the shortest script that goes wrong.

mod find;
mod play;
mod properties;
mod search;
mod trim;
mod word;

pub use find::Counterexample;
pub use play::RandomPlay;
pub use properties::Sight;
