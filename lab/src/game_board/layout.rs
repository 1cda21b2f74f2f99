//! Where a canvas and its words go, in a board's own coordinates: `y` grows upward from its middle.

use bevy::prelude::*;
use lesson_kit::view::{Canvas, Point, point};

use crate::picture::vector;

const FLIP: Vec2 = Vec2::new(1.0, -1.0);
/// The height of a line of words, as a share of the board's, and its bounds.
const LINE: (f32, f32, f32) = (0.055, 24.0, 56.0);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// What the canvas covers.
    pub(super) area: Rect,
    pub(super) scale: f32,
    pub(super) line: f32,
    origin: Vec2,
}

impl Layout {
    /// It leaves one line above the canvas, and two below.
    pub(super) fn of(canvas: &Canvas, room: Vec2) -> Self {
        let shown =
            Rect::from_corners(vector(canvas.top_left) * FLIP, vector(canvas.bottom_right) * FLIP);
        let line = (room.y * LINE.0).clamp(LINE.1, LINE.2);
        let free = (room - Vec2::new(line / 2.0, 3.0 * line)).max(Vec2::ONE);
        let scale = (free / shown.size()).min_element();
        // A whole number of units to a cell keeps all cells alike.
        let scale = if scale > 8.0 { scale.floor() } else { scale };
        let origin = (Vec2::Y * line / 2.0 - shown.center() * scale).round();
        let area = Rect::from_corners(origin + shown.min * scale, origin + shown.max * scale);
        Self { area, scale, line, origin }
    }

    pub(super) fn on_board(&self, on_canvas: Point) -> Vec2 {
        self.origin + vector(on_canvas) * FLIP * self.scale
    }

    pub(super) fn on_canvas(&self, on_board: Vec2) -> Point {
        let Vec2 { x, y } = (on_board - self.origin) * FLIP / self.scale;
        point(x, y)
    }
}
