//! Catch: turn the player's keys into the `Controls` for one tick.
//!
//! `held` is the keys that are down now. `presses` is every press since the last tick, oldest
//! first. A key may be in it any number of times, and may have been released already. In the
//! result:
//!
//! - `axis` is 1 if the player wants only right, -1 if only left, and 0 for both or neither. The
//!   player wants a direction if its key is held or was pressed.
//! - `pause`, `restart` and `quit` are each true exactly when that key was pressed. Holding the key
//!   is not enough. Several may be true at once: another rule chooses between them.
//!
//! You have:
//!
//! - `Controls { axis, pause, restart, quit }`.
//! - `Key::Left`, `Key::Right`, `Key::Pause`, `Key::Restart` and `Key::Quit`.
//! - `contains(&key)`, on both collections. A `BTreeSet` is a set that keeps its items sorted.
//!
//! Check it with `cargo course check catch/controls`.

use std::collections::BTreeSet;

use catch::{Controls, Key};

/// What the keys that are `held` now, and the `presses` since the last tick, ask of this tick.
pub fn controls(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    todo!()
}
