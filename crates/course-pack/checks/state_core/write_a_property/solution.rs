//! Write a property test that catches a planted bug.

use proptest::prelude::*;
use state_core::Verdict;

/// Call it as `moved_paddle(paddle, step, width)`.
type MovedPaddle = fn(i32, i32, i32) -> i32;

/// Generates a width, and the steps to take.
pub fn walks() -> BoxedStrategy<(i32, Vec<i32>)> {
    // Long walks, so that the ends are often reached.
    (2..=20, prop::collection::vec(-1..=1, 0..60)).boxed()
}

/// Takes one walk, and judges it.
pub fn stays_on_the_board(moved_paddle: MovedPaddle, width: i32, steps: &[i32]) -> Verdict {
    let mut paddle = (width - 1) / 2;
    for &step in steps {
        paddle = moved_paddle(paddle, step, width);
        if !(0..width).contains(&paddle) {
            return Err(format!("it reached column {paddle} of {width}"));
        }
    }
    Ok(())
}
