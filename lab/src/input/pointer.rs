//! The mouse or a finger, on the board.

use std::time::Duration;

use bevy::prelude::*;
use session::Order;

use crate::picture::Stage;

/// Two presses this close in time and place are one double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 16.0);

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    is_on_the_board: bool,
    /// Where the last press was, if that went to the menu or a dialog.
    press_on_cover: Option<Vec2>,
    was_covered: bool,
    /// How long the board has been in sight.
    uncovered_for: Duration,
}

impl Pointer {
    /// Opening a game can take a while, so the frame that does it is not counted.
    pub(super) fn begin_frame(&mut self, is_covered: bool, since_last_frame: Duration) {
        let is_new = std::mem::replace(&mut self.was_covered, is_covered);
        self.uncovered_for =
            if is_new { Duration::ZERO } else { self.uncovered_for + since_last_frame };
    }

    pub(super) fn moved(&mut self, to: Vec2, stage: &Stage) -> Option<Order> {
        self.at = to;
        stage.on_canvas(to).map(if self.is_on_the_board { Order::Drag } else { Order::Hover })
    }

    /// The second half of a double click on a card or a button must not land on the board behind it.
    pub(super) fn pressed(&mut self, is_covered: bool, stage: &Stage) -> Option<Order> {
        let (time, distance) = DOUBLE_CLICK;
        let is_near = self.press_on_cover.is_some_and(|first| first.distance(self.at) < distance);
        self.is_on_the_board = !(is_covered || is_near && self.uncovered_for < time);
        self.press_on_cover = is_covered.then_some(self.at);
        stage.on_canvas(self.at).filter(|_| self.is_on_the_board).map(Order::Touch)
    }

    pub(super) fn released(&mut self) -> Option<Order> {
        std::mem::take(&mut self.is_on_the_board).then_some(Order::Lift)
    }
}
