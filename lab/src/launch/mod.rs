//! How the lab starts: from a command line, or from a page's address.

mod alone;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(any(target_family = "wasm", test))]
pub(crate) mod link;
#[cfg(target_family = "wasm")]
mod web;
mod window;

#[cfg(test)]
pub(crate) use desktop::{Arguments, Recorder};
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::{run, run_alone};
#[cfg(target_family = "wasm")]
pub(crate) use web::{run, run_alone};

use crate::board::GameBoard;

/// Plays one game in a window of its own, or in the page that `cargo course web` makes. It has no
/// panels. R restarts, and Space pauses.
pub fn play<G: lesson_kit::Lesson>(game: G) -> std::process::ExitCode {
    run_alone(G::view().title, GameBoard::new(game))
}
