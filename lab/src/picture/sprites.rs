//! Keeps one sprite entity for each mark on the canvases. The entities remember nothing of the game.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use lesson_kit::view::{Dots, Mark, Shape};

use super::stage::{Placement, Stage, vector};
use super::stamps::Stamps;
use crate::palette::paint;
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
            let sprite = match mark.shape {
                Shape::Block => Sprite::from_color(paint(mark.colour), size),
                Shape::Dots => {
                    Sprite { custom_size: Some(size), ..Sprite::from_image(texture.clone()) }
                }
                shape => stamps.sprite(shape, size, paint(mark.colour)),
            };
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

fn image_of(dots: &Dots) -> Image {
    let size = Extent3d { width: dots.width, height: dots.height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let image = Image::new(size, TextureDimension::D2, dots.rgba.clone(), format, usage);
    Image { sampler: ImageSampler::nearest(), ..image }
}
