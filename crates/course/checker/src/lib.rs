//! Finds a checkout, and builds and runs the checks of its answers. This serves only the course's
//! own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

pub mod cargo;
pub mod checkout;
pub mod child;
pub mod edition;
pub mod exit;
pub mod games;
pub mod gradescope;
pub mod installer_words;
pub mod listing;
pub mod manifest;
pub mod marking;
pub mod naming;
pub mod new_package;
pub mod plan;
mod playback;
pub mod progress;
pub mod replacing;
pub mod starters;
pub mod syllabus;
