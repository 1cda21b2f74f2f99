//! Files that travel together. This serves only the course's own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

mod files;
pub mod handout_date;
mod reading;
pub mod starters;

pub use files::{Files, is_script, read_all, write_all, zip};
pub use reading::{Entry, Parcel, Sort, is_turn_lock};
