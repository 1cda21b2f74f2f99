//! Catch: the mode machine. Choose the one thing that this tick does.

use catch::{Action, Controls, Mode};

/// The mode machine. The order of these lines is the priority, and it is stated nowhere else.
pub fn action(mode: Mode, controls: Controls) -> Action {
    match mode {
        Mode::Quit => Action::Rest,
        _ if controls.quit => Action::Quit,
        _ if controls.restart => Action::Restart,
        Mode::Playing if controls.pause => Action::Pause,
        Mode::Paused if controls.pause => Action::Resume,
        Mode::Playing => Action::Advance,
        Mode::Paused | Mode::Over => Action::Rest,
    }
}
