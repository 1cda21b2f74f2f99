//! The kit, tested by what it does.

mod errors;
mod files;
mod journal;
mod paddle;
mod play;
mod random;
mod record;
mod script;
mod simulation;
mod states;
mod tally;
mod timeline;
mod trial;
