//! A wish is only a wish: the tick decides what comes of it.
//!
//! The paddle's centre is at column `paddle`, and the player wishes for a `step` of -1, 0 or 1.
//! The row has `width` columns, numbered from 0. Return the centre's new column. It may reach
//! either end of the row, but a step that would take it off leaves it where it is.
//!
//! Check it with `cargo course check state-core/stay-on-board`.

/// Where the paddle's centre is after a step.
pub fn moved_paddle(paddle: i32, step: i32, width: i32) -> i32 {
    todo!()
}
