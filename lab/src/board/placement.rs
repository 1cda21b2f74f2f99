//! The one place where a canvas's units meet the world's.

use bevy::prelude::*;
use lesson_kit::view::{Canvas, Point, point};

/// A canvas's `y` grows downward, and the world's grows upward.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

/// Converts between a game's canvas, whose corner is at the top left, and Bevy's world.
///
/// ```
/// use bevy::math::vec2;
/// use lesson_kit::view::{centre, point};
/// use state_core::Cell;
///
/// let board = lab::Placement::centred(point(4.0, 2.0), 10.0);
/// assert_eq!(board.to_world(centre(Cell::new(0, 0))), vec2(-15.0, 5.0));
/// assert_eq!(board.to_canvas(vec2(20.0, -10.0)), point(4.0, 2.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    origin: Vec2,
    scale: f32,
    area: Rect,
    /// What the canvas and its words may use.
    pub(crate) slot: Rect,
}

impl Placement {
    /// A canvas of this size around the world's origin. One of its units is `scale` of the world's.
    pub fn centred(size: Point, scale: f32) -> Self {
        let area = Rect::from_center_size(Vec2::ZERO, vector(size) * scale);
        Self { origin: area.max * -FLIP, scale, area, slot: area }
    }

    /// As large as fits in `room`, with its corner on one of the screen's pixels.
    pub(super) fn fit(canvas: &Canvas, room: Rect, slot: Rect, density: f32, fills: bool) -> Self {
        let shown =
            Rect::from_corners(vector(canvas.top_left) * FLIP, vector(canvas.bottom_right) * FLIP);
        let scale = (room.size().max(Vec2::ONE) / shown.size()).min_element();
        // A whole number of pixels to a cell keeps all cells alike.
        let pixels = scale * density;
        let scale = if pixels > 8.0 && !fills { pixels.floor() / density } else { scale };
        // The area must not depend on where a camera is, or its edges would tremble.
        let size = (shown.size() * scale * 16.0).round() / 16.0;
        let corner = snapped(room.center() - size / 2.0, density);
        let (origin, area) = (corner - shown.min * scale, Rect { min: corner, max: corner + size });
        Self { origin, scale, area, slot }
    }

    /// Where a point of the canvas is.
    pub fn to_world(&self, on_canvas: Point) -> Vec2 {
        self.origin + vector(on_canvas) * FLIP * self.scale
    }

    /// The point of the canvas that is at this place.
    pub fn to_canvas(&self, in_world: Vec2) -> Point {
        let Vec2 { x, y } = (in_world - self.origin) * FLIP / self.scale;
        point(x, y)
    }

    /// The length of one unit of the canvas.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// What the canvas covers.
    pub fn area(&self) -> Rect {
        self.area
    }
}

/// The nearest place that lies between the screen's pixels, where an edge is sharp.
pub(super) fn snapped(place: Vec2, density: f32) -> Vec2 {
    (place * density).round() / density
}

pub(super) fn vector(Point { x, y }: Point) -> Vec2 {
    Vec2::new(x, y)
}
