//! One module a command.

pub(crate) mod check;
pub(crate) mod cost;
pub(crate) mod hint;
pub(crate) mod lab;
pub(crate) mod list;
pub(crate) mod mistakes;
pub(crate) mod new;
pub(crate) mod overview;
pub(crate) mod own;
pub(crate) mod replay;
pub(crate) mod report;
pub(crate) mod reset;
pub(crate) mod solution;
pub(crate) mod tools;
pub(crate) mod watch;
