//! Turn everything that the player did since the last tick into one wish.
//!
//! `presses` holds each press since the last tick, oldest first. However many there are, the
//! paddle takes one step: -1 for left, 1 for right or 0 to stay.
//!
//! - The latest press wins, even if its key has come up again.
//! - With no press, a key that is still held counts. Both held together cancel out.
//!
//! Check it with `cargo course check state-core/latest-wish`.

use state_core::paddle::Side; // Side::Left or Side::Right

/// The step that the player wants: -1, 0 or 1.
pub fn wished_step(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    todo!()
}
