//! A student's code runs in a child process, so that it can be replaced while the game is open, and
//! so that nothing it does can take the window.
//!
//! The child's `main` is `serve`. In the lab, a `Remote` represents its session. It keeps the
//! history as words, and plays them into each new `Program`.

mod change;
mod child;
mod failure;
mod listener;
mod prints;
mod program;
mod protocol;
mod remote;
mod serve;

pub use change::Change;
pub use child::cards_of;
pub use failure::ChildFailure;
pub use prints::Printed;
pub use program::Program;
pub use remote::{News, Remote};
pub use serve::serve;
