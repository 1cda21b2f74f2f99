//! Turn everything that the player did since the last tick into one wish.
//!
//! `presses` holds each press since the last tick, oldest first. There may be none, or any number.
//! The result is always one step: -1 for left, 1 for right or 0 to stay.
//!
//! - If there was a press, the latest one gives the step, even if its key has been released. Held
//!   keys then have no effect.
//! - With no press, a key that is still held gives the step. With both keys held, or neither, the
//!   step is 0.
//!
//! Check it with `cargo course check state-core/latest-wish`.

use state_core::paddle::Side; // Side::Left or Side::Right

/// The step that the player wants: -1, 0 or 1.
pub fn wished_step(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    todo!()
}
