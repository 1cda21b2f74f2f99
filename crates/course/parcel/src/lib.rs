//! Files that travel together. This serves only the course's own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

mod files;
pub mod handout_date;
mod reading;
pub mod starters;

pub use files::{Files, in_folder, is_script, read_all, write_all, zip};
pub use reading::{EntryKind, Parcel, ParcelEntry, is_turn_lock};
