//! Catch: turn raw keys into the `Controls` for one tick.
//!
//! `held` is the keys that are down now. `presses` is every press since the last tick, oldest
//! first: a key may be in it twice, and may have come up again already.
//!
//! - A direction (`Key::Left`, `Key::Right`) counts if it is held or was pressed. `axis` is 1 for
//!   right alone, -1 for left alone, and 0 for both or neither.
//! - A command (`Key::Pause`, `Key::Restart`, `Key::Quit`) raises its flag if it was pressed.
//!   Holding it does nothing more. Several flags may be up: another rule chooses between them.
//!
//! Return `Controls { axis, pause, restart, quit }`. Both collections have `contains(&key)`.
//!
//! Check it with `cargo course check catch/controls`.

use std::collections::BTreeSet;

use catch::{Controls, Key};

/// What the keys that are `held` now, and the `presses` since the last tick, ask of this tick.
pub fn controls(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    todo!()
}
