//! The kit, tested by what it does.

mod accepting;
mod blocks;
mod canvas;
mod errors;
mod files;
mod journal;
mod key_words;
mod paddle;
mod play;
mod random;
mod record;
mod rover;
mod scenarios;
mod script;
mod shooter;
mod start_table;
mod states;
mod survey;
mod tally;
mod timeline;
mod trial;
