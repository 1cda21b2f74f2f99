//! Catch: the mode machine. Choose the one thing that this tick does.
//!
//! `mode` is `Mode::Playing`, `Paused`, `Over` or `Quit`. `controls` has the flags `pause`,
//! `restart` and `quit`, and any number of them may be up at once.
//!
//! - Nothing leaves `Mode::Quit`: whatever is asked, the answer is `Action::Rest`.
//! - In any other mode quit beats restart, restart beats pause, and pause beats motion. The first
//!   two are `Action::Quit` and `Action::Restart`.
//! - Pause is `Action::Pause` while playing and `Action::Resume` while paused. Once the game is
//!   over it does nothing.
//! - With no command to obey, a game that is playing takes `Action::Advance`, and any other
//!   takes `Action::Rest`.
//!
//! Check it with `cargo course check catch/modes`.

use catch::{Action, Controls, Mode};

/// The one thing that this tick does.
pub fn action(mode: Mode, controls: Controls) -> Action {
    todo!()
}
