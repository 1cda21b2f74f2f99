//! Keep the paddle on the board, whatever the player wishes for.
//!
//! The paddle's centre is at column `paddle`, and the player wishes for a `step` of -1, 0 or 1. The
//! row has `width` columns, numbered from 0, and `width` is from 2 to 2048. Return the centre's
//! column after that step. The centre may reach either end of the row. If the step would take it
//! off the row, it stays where it is.
//!
//! Check it with `cargo course check state-core/stay-on-board`.

/// Where the paddle's centre is after a step.
pub fn moved_paddle(paddle: i32, step: i32, width: i32) -> i32 {
    todo!()
}
