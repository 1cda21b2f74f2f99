//! Catch: the mode machine. Choose the one thing that this tick does.
//!
//! The player may ask for any number of the three commands at once. All of this must be true:
//!
//! - In `Mode::Quit` the action is always `Rest`, whatever the player asks for.
//! - In every other mode, quit gives `Quit` and restart gives `Restart`.
//! - Pause gives `Pause` while the game is playing, and `Resume` while it is paused. It has no
//!   effect when the game is over.
//! - Quit has priority over restart, and restart has priority over pause.
//! - With no command to obey, a game that is playing gets `Advance`, and any other gets `Rest`.
//!
//! You have:
//!
//! - `Mode::Playing`, `Paused`, `Over` and `Quit`.
//! - `Action::Quit`, `Restart`, `Pause`, `Resume`, `Advance` and `Rest`.
//! - Three `bool`s: `controls.pause`, `controls.restart` and `controls.quit`.
//!
//! Check it with `cargo course check catch/modes`.

use catch::{Action, Controls, Mode};

/// The one thing that this tick does.
pub fn action(mode: Mode, controls: Controls) -> Action {
    todo!()
}
