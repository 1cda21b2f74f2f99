//! The replay file: a start, a script, and what should come of them.

mod accept;
mod advice;
mod changes;
mod damaged;
mod disk;
mod document;
mod error;
mod expect;
mod limits;
mod read;
mod record;
mod run;
mod shipped;
mod write;

pub(crate) use accept::accept;
pub use damaged::damaged_replays;
pub use disk::{Overwrite, read_replay, save};
pub use document::Document;
pub use error::ReplayError;
pub use record::Replay;
pub(crate) use run::each_tick;
pub use shipped::assert_shipped_replays;
