//! A teacher's own pack: how one starts, and which part of it students get.

mod copy;
pub(crate) mod game;
pub(crate) mod leaks;
pub(crate) mod public_part;
pub(crate) mod template;
pub(crate) mod trial_run;
pub(crate) mod workspace;

pub(crate) use copy::{FILM_FEATURE, PackCopy};
