//! Where in the window each board goes. This is the only place where cells meet pixels.

use bevy::prelude::*;
use lesson_kit::view::{Canvas, Point, point};

use crate::shown::Shown;

/// Room for the score above a board and a caption below it, before zoom.
pub(crate) const HEADING_HEIGHT: f32 = 40.0;
pub(crate) const CAPTION_HEIGHT: f32 = 46.0;
const GAP: f32 = 12.0;

/// Lengths are the window's logical pixels, from its top left corner.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Stage {
    pub(crate) window: Vec2,
    /// What the panels have left free.
    pub(crate) room: Rect,
    /// How much the panels are magnified.
    pub(crate) zoom: f32,
    /// Real pixels to a logical one.
    pub(crate) density: f32,
    /// One for each picture.
    pub(crate) placements: Vec<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    /// The part of the room that this board and its words may use.
    pub(crate) slot: Rect,
    /// The canvas's area, in the window.
    pub(crate) area: Rect,
    origin: Vec2,
    pub(crate) scale: f32,
}

impl Placement {
    pub(crate) fn in_window(&self, on_canvas: Point) -> Vec2 {
        self.origin + vector(on_canvas) * self.scale
    }

    pub(crate) fn on_canvas(&self, in_window: Vec2) -> Point {
        let Vec2 { x, y } = (in_window - self.origin) / self.scale;
        point(x, y)
    }
}

impl Stage {
    pub(crate) fn board_at(&self, in_window: Vec2) -> Option<usize> {
        self.placements.iter().position(|placement| placement.area.contains(in_window))
    }

    /// The nearest point that lies between real pixels, where an edge is sharp.
    pub(super) fn snapped(&self, point: Vec2) -> Vec2 {
        (point * self.density).round() / self.density
    }

    /// Splits the room into `count` slots along `axis`, and fits a canvas into slot `place`.
    fn fit(&self, canvas: &Canvas, place: usize, count: usize, axis: Vec2) -> Placement {
        let canvas = Rect::from_corners(vector(canvas.top_left), vector(canvas.bottom_right));
        let size = self.room.size() / (Vec2::ONE + axis * (count - 1) as f32);
        let corner = self.room.min + axis * size * place as f32;
        let slot = Rect::from_corners(corner, corner + size);

        let words = Vec2::new(2.0 * GAP, HEADING_HEIGHT + CAPTION_HEIGHT) * self.zoom;
        let scale = ((size - words).max(Vec2::ONE) / canvas.size()).min_element();
        // A whole number of pixels to a cell keeps all cells alike.
        let pixels = scale * self.density;
        let scale = if pixels > 8.0 { pixels.floor() / self.density } else { scale };

        let middle = slot.center() + Vec2::Y * (HEADING_HEIGHT - CAPTION_HEIGHT) / 2.0 * self.zoom;
        let origin = self.snapped(middle - canvas.center() * scale);
        let area = Rect::from_corners(origin + canvas.min * scale, origin + canvas.max * scale);
        Placement { slot, area, origin, scale }
    }
}

/// Twins stand side by side or one above the other, whichever shows them larger.
pub(super) fn place_boards(shown: Res<Shown>, stage: ResMut<Stage>) {
    let along = |axis| -> Vec<Placement> {
        let canvases = shown.pictures.iter().map(|picture| &picture.canvas).enumerate();
        canvases
            .map(|(place, canvas)| stage.fit(canvas, place, shown.pictures.len(), axis))
            .collect()
    };
    let scale = |placements: &[Placement]| placements.first().map_or(0.0, |first| first.scale);
    let (beside, above) = (along(Vec2::X), along(Vec2::Y));
    let placements = if scale(&above) > scale(&beside) { above } else { beside };
    stage.map_unchanged(|stage| &mut stage.placements).set_if_neq(placements);
}

pub(crate) fn vector(Point { x, y }: Point) -> Vec2 {
    Vec2::new(x, y)
}
