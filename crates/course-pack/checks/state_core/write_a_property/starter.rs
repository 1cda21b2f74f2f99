//! Write a property test that catches a planted bug. The lesson for this exercise is `LAWS.md`, one
//! folder up.
//!
//! We have several versions of `moved_paddle(paddle, step, width)`. One is right. Each of the
//! others lets the paddle leave the board, but only at one end, or only on some widths. A walk is a
//! width and a list of any number of steps, and the paddle starts it at column `(width - 1) / 2`.
//!
//! `walks` is the strategy, which generates random walks. The check takes 1,000 of them. Together
//! they must:
//!
//! - Have every width from 2 to 20, and no other.
//! - Have the steps -1, 0 and 1, and no other.
//! - Make each wrong version leave the board at least once.
//!
//! `stays_on_the_board` is the property, which judges one walk. Every step must be made by the
//! `moved_paddle` that it is given. The result is `Err`, with a message that says what happened, if
//! the paddle is ever outside `0..width`. Otherwise it is `Ok(())`.
//!
//! You have:
//!
//! - `Strategy`, a trait: a set of methods that several types share. A range is a strategy. So is a
//!   tuple of strategies, and so is `prop::collection::vec(strategy, lengths)`.
//! - `.boxed()`, which turns any strategy into a `BoxedStrategy`.
//! - `moved_paddle`, a function pointer: a function that is passed as a value. Call it like any
//!   other.
//!
//! Check it with `cargo course check state-core/write-a-property`.

use proptest::prelude::*;
use state_core::Verdict;

/// Call it as `moved_paddle(paddle, step, width)`.
type MovedPaddle = fn(i32, i32, i32) -> i32;

/// Generates a width, and the steps to take.
pub fn walks() -> BoxedStrategy<(i32, Vec<i32>)> {
    todo!()
}

/// Takes one walk, and judges it.
pub fn stays_on_the_board(moved_paddle: MovedPaddle, width: i32, steps: &[i32]) -> Verdict {
    todo!()
}
