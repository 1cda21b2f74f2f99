//! Write a law that catches a planted bug.

use state_core::paddle::Paddle;
use state_core::{Step, Verdict, require};

/// Judges one tick. The first argument is the game, in case you want its `config.width`.
pub fn one_column(_: &Paddle, step: &Step<Paddle>) -> Verdict {
    let (from, to) = (step.before.paddle, step.after.paddle);
    require(from.abs_diff(to) <= 1, || format!("it went from {from} to {to}"))
}
