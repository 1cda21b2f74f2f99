//! One module a command.

pub(crate) mod autograder;
pub(crate) mod grade;
pub(crate) mod handout;
pub(crate) mod mark;
mod out_folder;
mod own_zip;
pub(crate) mod pack;
