//! Write a property test that catches a planted bug.
//!
//! We have several versions of `moved_paddle(paddle, step, width)`. One is right. Each of the
//! others lets the paddle off the board, but only at one end, or only on some widths.
//!
//! `walks` is the strategy: it makes up a width from 2 to 20, and a list of steps, each -1, 0 or 1.
//! A range is a strategy, so is a tuple of strategies, and so is
//! `prop::collection::vec(strategy, lengths)`. Finish with `.boxed()`.
//!
//! `stays_on_the_board` is the property. Start the paddle at column `(width - 1) / 2`, and take the
//! steps with the `moved_paddle` that you are handed. Return `Err` with a message if the paddle is
//! ever outside `0..width`, and `Ok(())` if not.
//!
//! The check draws 1,000 walks. Your property must pass the right version and catch all the rest.
//!
//! Check it with `cargo course check state-core/write-a-property`.

use proptest::prelude::*;
use state_core::Verdict;

/// Call it as `moved_paddle(paddle, step, width)`.
type MovedPaddle = fn(i32, i32, i32) -> i32;

/// Makes up a width, and the steps to take.
pub fn walks() -> BoxedStrategy<(i32, Vec<i32>)> {
    todo!()
}

/// Takes one walk, and judges it.
pub fn stays_on_the_board(moved_paddle: MovedPaddle, width: i32, steps: &[i32]) -> Verdict {
    todo!()
}
