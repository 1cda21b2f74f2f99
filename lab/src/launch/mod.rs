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

/// Plays one game in a window of its own, or in the page that `cargo course web --bevy` makes. It
/// has no panels. R restarts, Space pauses and M mutes, unless the game binds them. F11 fills the
/// screen. A game that has its default [seed](lesson_kit::Lesson::seed) gets a fresh one.
pub fn play<G: lesson_kit::Lesson>(mut game: G) -> std::process::ExitCode {
    if let Some(seed) =
        game.seed().filter(|seed| G::default().seed().is_some_and(|usual| usual == *seed))
    {
        *seed = crate::seed::fresh().into();
    }
    run_alone(G::view().title, GameBoard::new(game))
}
