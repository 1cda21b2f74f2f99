//! Write a law that catches a planted bug.
//!
//! In a faulty copy of the paddle game, a player who presses a key several times between two
//! ticks makes the paddle jump. It never leaves the board, so each state looks legal by itself.
//!
//! Write a law about a whole tick. It must hold for every tick of the correct game, and break when
//! the paddle jumps. `step.before.paddle` and `step.after.paddle` are its column on either side of
//! the tick. Return `Ok(())` if the law holds, or else `Err` with a message that says what
//! happened. `state_core::require(holds, || message)` does that in one line.
//!
//! Check it with `cargo course check state-core/write-a-law`.

use state_core::paddle::Paddle;
use state_core::{Step, Verdict};

/// Judges one tick. The first argument is the game's config, in case you want it.
pub fn one_column(_: &Paddle, step: &Step<Paddle>) -> Verdict {
    todo!()
}
