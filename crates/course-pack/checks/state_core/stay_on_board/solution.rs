//! Keep the paddle on the board, whatever the player wishes for.

/// Where the paddle's centre is after a step.
pub fn moved_paddle(paddle: i32, step: i32, width: i32) -> i32 {
    (paddle + step).clamp(0, width - 1)
}
