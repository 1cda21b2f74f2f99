//! Sessions, driven by orders alone.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

mod arcade;
mod branching;
mod catalog;
mod clock;
mod frames;
mod impostor;
mod keys;
mod lane;
mod own_keys;
mod player;
mod shelf;
mod steps;
mod trail;
