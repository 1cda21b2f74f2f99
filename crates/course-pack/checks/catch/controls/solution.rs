//! Catch: turn the player's keys into the `Controls` for one tick.

use std::collections::BTreeSet;

use catch::{Controls, Key};

/// What the keys that are `held` now, and the `presses` since the last tick, ask of this tick.
pub fn controls(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let pressed = |key| presses.contains(&key);
    // A tap can begin and end between two ticks, and it still counts.
    let wanted = |key| held.contains(&key) || pressed(key);
    Controls {
        axis: i32::from(wanted(Key::Right)) - i32::from(wanted(Key::Left)),
        pause: pressed(Key::Pause),
        restart: pressed(Key::Restart),
        quit: pressed(Key::Quit),
    }
}
