//! The mouse or a finger, on the board.

use std::time::Duration;

use bevy::prelude::*;
use session::Order;

use crate::picture::Stage;

/// Two presses this close in time and place are one double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 16.0);

#[derive(Default)]
pub(super) struct Pointer {
    /// The place among the boards of the one that it is down on.
    board: Option<usize>,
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

    /// A drag is told wherever it goes, so that a line ends where it leaves its board.
    pub(super) fn moved(&self, to: Vec2, stage: &Stage) -> Option<Order> {
        let placement = stage.placements.get(self.board.or_else(|| stage.board_at(to))?)?;
        let order = if self.board.is_some() { Order::Drag } else { Order::Hover };
        Some(order(placement.on_canvas(to)))
    }

    /// The second half of a double click on a card or a button must not land on the board behind it.
    pub(super) fn pressed(&mut self, at: Vec2, is_covered: bool, stage: &Stage) -> Option<Order> {
        let (time, distance) = DOUBLE_CLICK;
        let is_near = self.press_on_cover.is_some_and(|first| first.distance(at) < distance);
        let is_for_the_cover = is_covered || is_near && self.uncovered_for < time;
        self.press_on_cover = is_covered.then_some(at);
        self.board = stage.board_at(at).filter(|_| !is_for_the_cover);
        Some(Order::Touch(stage.placements[self.board?].on_canvas(at)))
    }

    pub(super) fn released(&mut self) -> Option<Order> {
        self.board.take().map(|_| Order::Lift)
    }
}
