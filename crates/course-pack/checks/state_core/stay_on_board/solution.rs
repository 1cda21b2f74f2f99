//! A wish is only a wish: the tick decides what comes of it.

/// Where the paddle's centre is after a step.
pub fn moved_paddle(paddle: i32, step: i32, width: i32) -> i32 {
    (paddle + step).clamp(0, width - 1)
}
