//! A real child process, which is this same program told to play one edit of a small game.

mod counter;
mod lab;
mod swapping;
mod troubles;
