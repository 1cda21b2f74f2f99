//! The second half of a double click on a card or a button must not land on the board behind it.

use std::time::Duration;

use bevy::prelude::*;

/// Two presses this close in time and place are one double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 16.0);

#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    /// Where the last press was, if that went to the menu or a dialog.
    press_on_cover: Option<Vec2>,
    was_covered: bool,
    /// How long the board has been in sight.
    uncovered_for: Duration,
}

impl DoubleClickGuard {
    /// Opening a game can take a while, so the frame that does it is not counted.
    pub(crate) fn begin_frame(&mut self, is_covered: bool, since_last_frame: Duration) {
        let is_new = std::mem::replace(&mut self.was_covered, is_covered);
        self.uncovered_for =
            if is_new { Duration::ZERO } else { self.uncovered_for + since_last_frame };
    }

    /// Whether a press here is for the board.
    pub(crate) fn lets_through(&mut self, at: Vec2, is_covered: bool) -> bool {
        let (time, distance) = DOUBLE_CLICK;
        let is_near = self.press_on_cover.is_some_and(|first| first.distance(at) < distance);
        self.press_on_cover = is_covered.then_some(at);
        !(is_covered || is_near && self.uncovered_for < time)
    }
}
