//! The machinery behind every lesson, and behind a game of your own.
//!
//! A [`Lesson`] is a game that can also be named, configured and written down. One record of play
//! serves everything: a [`Replay`] is a start and a [`Script`]. A [`Trial`] runs it under the
//! game's laws, a [`Timeline`] moves through it, and [`RandomPlay`] searches for one that fails.
//! A [`view`] draws a state, and a [`Pack`] lists lessons with their [`exercise`]s.
//!
//! What these pages show, here and in the lessons, is stable, though a game may gain fields and
//! keys. Items marked `#[doc(hidden)]` serve only this workspace's own programs, and may change.

#[doc(hidden)]
pub mod accepting;
mod black_box;
pub mod cell_word;
mod compare;
mod cost;
#[doc(hidden)]
pub mod data;
pub mod exercise;
#[cfg(feature = "wire")]
#[doc(hidden)]
pub mod film;
mod finding;
mod journal;
#[doc(hidden)]
pub mod keyboard;
#[doc(hidden)]
pub mod lab_message;
mod lesson;
mod miswiring;
mod pack;
pub mod paddle;
#[doc(hidden)]
pub mod panics;
mod planted;
#[doc(hidden)]
pub mod playback;
mod playthrough;
mod random;
mod replay;
mod script;
#[doc(hidden)]
pub mod source;
mod start_table;
#[doc(hidden)]
pub mod text;
mod timeline;
mod trial;
pub mod view;
#[doc(hidden)]
pub mod wire;

pub use black_box::{BlackBox, Boxed, Brief};
#[doc(hidden)]
pub use compare::{Digest, digest};
pub use cost::{Cost, CostTable, Way};
pub use finding::{Difference, Fault, Finding};
pub use journal::{Entry, Journal, Outcome};
#[doc(hidden)]
pub use lesson::reseeded;
pub use lesson::{Lesson, MAX_SIDE, Mistake, NoConfig, Refusal, Sight, Swap};
#[doc(hidden)]
pub use miswiring::Miswiring;
#[doc(hidden)]
pub use pack::Convert;
pub use pack::{Contents, Pack};
pub use panics::Panic;
#[doc(hidden)]
pub use planted::Planted;
pub use playthrough::Playthrough;
pub use random::{Counterexample, RandomPlay, Survey};
#[doc(hidden)]
pub use random::{KEPT_FOLDER, replay_files};
#[doc(hidden)]
pub use replay::{Document, Overwrite, save};
pub use replay::{Replay, ReplayError, assert_shipped_replays, damaged_replays, read_replay};
pub use script::{Button, Script};
pub use start_table::StartTable;
#[doc(hidden)]
pub use timeline::Keystroke;
pub use timeline::Timeline;
pub use trial::Trial;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/what-a-game-can-have.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/images-and-sound.md")]
struct ImagesAndSound;

// This has Cargo build every lesson again in another folder: see `.cargo/config.toml`.
const _: Option<&str> = option_env!("COURSE_ROOT");
