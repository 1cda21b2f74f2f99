//! One module a command.

pub(crate) mod autograder;
pub(crate) mod grade;
pub(crate) mod handout;
pub(crate) mod mark;
mod out_folder;
pub(crate) mod pack;
mod zip_output;
