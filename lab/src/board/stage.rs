//! An entity that shows a game's pictures: what it shows, and where each picture goes.

use bevy::prelude::*;
use lesson_kit::view::Colour;
use session::Frame;

use super::placement::Placement;

/// Where a game's canvas is. An entity with a [`GameBoard`](crate::GameBoard) or a
/// [`ModelView`](crate::ModelView) has one.
#[derive(Component, Debug, Default)]
#[require(Transform, Visibility, Shown, DraggedBoard)]
pub struct Stage {
    pub(crate) room: Room,
    /// One for each picture.
    pub(crate) placements: Vec<Placement>,
}

/// The space for the pictures, in the entity's own coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Room {
    pub(crate) area: Rect,
    /// What each picture leaves free for words.
    pub(crate) above: f32,
    pub(crate) below: f32,
    pub(crate) beside: f32,
    /// The screen's pixels to one unit.
    pub(crate) density: f32,
    /// The picture takes every pixel that it can, and a caption lies over it.
    pub(crate) is_filled: bool,
}

/// The game's latest frame. The painter and the panels see only this.
#[derive(Component, Default, Deref)]
pub(crate) struct Shown(pub(crate) Frame);

/// The lines below a board. A stage with none shows no score either, as in the lab, whose panels do.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Footer {
    pub(crate) caption: Option<(String, Colour)>,
    pub(super) help: String,
}

/// Which of the pictures the pointer is down on.
#[derive(Component, Default)]
pub(crate) struct DraggedBoard(pub(super) Option<usize>);

impl Stage {
    /// Converts between the canvas and the coordinates of this entity's children. There is none
    /// before the first picture.
    pub fn placement(&self) -> Option<Placement> {
        self.placements.first().copied()
    }
}

impl Room {
    /// Around the entity's middle, with one line of words above the picture and two below.
    pub(super) fn of_size(size: Vec2, density: f32) -> Self {
        let area = Rect::from_center_size(Vec2::ZERO, size.max(Vec2::ZERO));
        let bare = Self { area, density, ..default() };
        Self { above: bare.line(), below: 2.0 * bare.line(), beside: bare.line() / 4.0, ..bare }
    }

    /// The same, with a line only where there are words.
    pub(super) fn filled(self, has_score: bool, has_help: bool) -> Self {
        let [above, below] = [has_score, has_help].map(|has| if has { self.line() } else { 0.0 });
        Self { above, below, beside: 0.0, is_filled: true, ..self }
    }

    /// The height of a line of words.
    pub(super) fn line(&self) -> f32 {
        (self.area.height() * 0.055).clamp(24.0, 56.0)
    }

    /// One slot for each picture, from the top left along `axis`.
    fn split(&self, frame: &Frame, axis: Vec2) -> Vec<Placement> {
        let size =
            self.area.size() / (Vec2::ONE + axis.abs() * (frame.pictures.len() as f32 - 1.0));
        let first = Vec2::new(self.area.min.x, self.area.max.y - size.y);
        let placements = frame.pictures.iter().enumerate().map(|(place, picture)| {
            let corner = first + axis * size * place as f32;
            let slot = Rect::from_corners(corner, corner + size);
            let min = slot.min + Vec2::new(self.beside, self.below);
            let max = slot.max - Vec2::new(self.beside, self.above);
            Placement::fit(&picture.canvas, Rect { min, max }, slot, self.density, self.is_filled)
        });
        placements.collect()
    }
}

/// The screen's pixels to one of the window's.
pub(super) fn density_of(windows: &Query<&Window>) -> f32 {
    windows.iter().next().map_or(1.0, Window::scale_factor)
}

/// Twins stand side by side or one above the other, whichever shows them larger.
pub(super) fn place_pictures(mut stages: Query<(&Shown, &mut Stage)>) {
    for (shown, stage) in &mut stages {
        let scale = |placements: &[Placement]| placements.first().map_or(0.0, Placement::scale);
        let [beside, above] = [Vec2::X, Vec2::NEG_Y].map(|axis| stage.room.split(shown, axis));
        let placements = if scale(&above) > scale(&beside) { above } else { beside };
        stage.map_unchanged(|stage| &mut stage.placements).set_if_neq(placements);
    }
}
