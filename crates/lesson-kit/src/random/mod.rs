//! Property tests for any game: seeded random play, and the shortest script that goes wrong.

mod find;
mod goal;
mod kept;
mod keys;
mod pace;
mod play;
mod properties;
mod roll;
mod scenario;
mod screen;
mod search;
mod survey;
mod trim;

pub use find::Counterexample;
pub use kept::KEPT_FOLDER;
pub use play::RandomPlay;
pub use scenario::replay_files;
pub(crate) use screen::Flaw;
pub(crate) use survey::Depth;
pub use survey::Survey;
