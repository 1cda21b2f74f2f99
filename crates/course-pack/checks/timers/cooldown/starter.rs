//! Build a cannon that must cool between shots, and that forgives an early press. The design is yours.
//!
//! Write a type that implements `Game`, as in lesson 2. There is one button, so write `type Key = ();`.
//!
//! Only the picture is judged. It is `ready`, `fire` or `hot`, and it starts as `ready`.
//!
//! - A shot is one picture of `fire`, and then exactly 5 of `hot`. The tick after those can fire again.
//!   If it does not, it shows `ready`.
//! - A press is remembered for the 3 ticks that follow it. The first of those that can fire does so.
//!   If none can, the press is forgotten.
//! - A new press starts the 3 ticks again. Several presses never give more than one shot.
//! - A release means nothing, and so does holding the button.
//!
//! ```text
//! tick   too early       just in time
//!  0     ready (press)   ready (press)
//!  1     fire            fire
//!  2     hot             hot
//!  3     hot (press)     hot
//!  4     hot             hot (press)
//!  5     hot             hot
//!  6     hot             hot
//!  7     ready           fire
//! ```
//!
//! Check it with `cargo course check timers/cooldown`.

use lesson_kit::BlackBox;

/// Return `BlackBox::of(your_game)`. That hides your types from the check.
pub fn new_game() -> BlackBox<()> {
    todo!()
}
