use std::collections::BTreeSet;

use state_core::{Held, Spent};

use crate::{Action, Controls, Key, Mode};

/// Removes this tick's presses, and says what happened to each. Held keys stay held.
pub fn spend(wishes: &mut Held<Key>, mode: Mode, controls: Controls, action: Action) {
    let mut seen = BTreeSet::new();
    wishes.spend(|_, key| {
        let is_first = seen.insert(key);
        match outcome(key, mode, controls, action) {
            Spent::Taken if !is_first => Spent::Skipped("a second press adds nothing"),
            outcome => outcome,
        }
    });
}

fn outcome(key: Key, mode: Mode, controls: Controls, action: Action) -> Spent {
    match (action, key) {
        (Action::Quit, Key::Quit)
        | (Action::Restart, Key::Restart)
        | (Action::Pause | Action::Resume, Key::Pause) => Spent::Taken,
        (Action::Advance, Key::Left | Key::Right) if controls.axis != 0 => Spent::Taken,
        (Action::Advance, Key::Left | Key::Right) => Spent::Skipped("left and right cancel out"),
        // Only a wrong rule comes here.
        (Action::Advance, _) => Spent::Skipped("the rules did not use it"),
        (Action::Quit, _) => Spent::Skipped("quit won this tick"),
        (Action::Restart, _) => Spent::Skipped("restart won this tick"),
        (Action::Pause | Action::Resume, _) => Spent::Skipped("pause won this tick"),
        (Action::Rest, _) if mode == Mode::Paused => Spent::Skipped("the game is paused"),
        (Action::Rest, _) => Spent::Skipped("the game has ended"),
    }
}
