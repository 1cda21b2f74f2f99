//! Property tests for any game: seeded random play, and the shortest script that goes wrong.

mod find;
mod goal;
mod keys;
mod play;
mod properties;
mod roll;
mod scenario;
mod search;
mod survey;
mod trim;

pub use find::Counterexample;
pub use play::RandomPlay;
pub use scenario::replay_files;
pub(crate) use survey::MOST_EFFORT;
pub use survey::Survey;
