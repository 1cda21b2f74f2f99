//! Keeps one sprite entity for each mark on the canvases. The entities remember nothing of the game.

use bevy::prelude::*;
use lesson_kit::view::{Mark, Shape};

use super::stage::{Placement, Stage, vector};
use super::stamps::{Stamps, image_of};
use crate::shown::Shown;

/// An entity that shows one mark.
#[derive(Component)]
pub(crate) struct Piece;

pub(super) fn match_sprites(
    mut commands: Commands,
    (shown, stage, stamps): (Res<Shown>, Res<Stage>, Res<Stamps>),
    mut images: ResMut<Assets<Image>>,
    mut pieces: Query<(Entity, &mut Sprite, &mut Transform), With<Piece>>,
    mut textures: Local<Vec<Handle<Image>>>,
) {
    textures.resize_with(shown.pictures.len(), || images.reserve_handle());
    let mut pieces = pieces.iter_mut();
    let mut depth = 0.0;

    for ((picture, placement), texture) in
        shown.pictures.iter().zip(&stage.placements).zip(&*textures)
    {
        if let Some(dots) = &picture.canvas.dots {
            images.insert(texture, image_of(dots)).expect("the handle is alive");
        }
        for mark in &picture.canvas.marks {
            let Some((centre, size)) = in_window(mark, placement, &stage) else { continue };
            let sprite = stamps.sprite_for(mark, size, texture);
            // Bevy's origin is the window's middle, and its y grows upward.
            let position = (centre - stage.window / 2.0) * Vec2::new(1.0, -1.0);
            depth += 0.01;
            let transform = Transform::from_translation(position.extend(depth))
                .with_rotation(Quat::from_rotation_z(-mark.angle));

            if let Some((_, mut old_sprite, mut old_transform)) = pieces.next() {
                *old_sprite = sprite;
                old_transform.set_if_neq(transform);
            } else {
                commands.spawn((Piece, sprite, transform));
            }
        }
    }
    pieces.for_each(|(spare, ..)| commands.entity(spare).despawn());
}

/// A mark's centre and size, unless a wrong rule has sent it far from the board.
fn in_window(mark: &Mark, placement: &Placement, stage: &Stage) -> Option<(Vec2, Vec2)> {
    let (centre, size) = (placement.in_window(mark.centre), vector(mark.size) * placement.scale);
    if !(placement.slot.contains(centre) && size.is_finite()) {
        return None;
    }
    if mark.shape != Shape::Block {
        return Some((centre, size));
    }
    let corner = stage.snapped(centre - size / 2.0);
    let size = (stage.snapped(centre + size / 2.0) - corner).max(Vec2::splat(1.0 / stage.density));
    Some((corner + size / 2.0, size))
}
