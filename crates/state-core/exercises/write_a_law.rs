//! Write a law that catches a planted bug. The lesson for this exercise is `LAWS.md`, one folder
//! up.
//!
//! In a faulty copy of the paddle game, a player who presses a key several times between two ticks
//! makes the paddle jump: it moves further than a correct tick can move it. It never leaves the
//! board, so each state looks legal by itself.
//!
//! Write a law (an invariant) about a whole tick. On a row of any width from 2 to 2048, it must
//! return:
//!
//! - `Ok(())` for every tick of the correct game.
//! - `Err` for every jump, with a message that says what happened.
//!
//! You have:
//!
//! - `step.before.paddle` and `step.after.paddle`, the paddle's column before and after the tick.
//! - `Verdict`, which is `Result<(), String>`.
//! - `state_core::require(holds, || message)`, which makes a verdict from a `bool`. `|| message` is
//!   a closure: a small function with no name. It is called only if `holds` is false.
//!
//! Check it with `cargo course check state-core/write-a-law`.

use state_core::paddle::Paddle;
use state_core::{Step, Verdict};

/// Judges one tick. The first argument is the game, in case you want its `config.width`.
pub fn one_column(_: &Paddle, step: &Step<Paddle>) -> Verdict {
    todo!()
}
