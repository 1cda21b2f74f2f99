//! Turn everything that the player did since the last tick into one wish.

use state_core::paddle::Side; // Side::Left or Side::Right

/// The step that the player wants: -1, 0 or 1.
pub fn wished_step(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    match presses.last() {
        Some(Side::Left) => -1,
        Some(Side::Right) => 1,
        None => i32::from(right_held) - i32::from(left_held),
    }
}
