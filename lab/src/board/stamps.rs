//! The round shapes, worked out at start-up as one white texture, so the lab needs no asset files.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use lesson_kit::view::{Dots, Mark, Shape};

use crate::palette::paint;

const SHAPES: [Shape; 6] =
    [Shape::Tile, Shape::Frame, Shape::Disc, Shape::Ring, Shape::Cross, Shape::Bar];
const SIDE: u32 = 256;
/// Halved copies keep a stamp smooth when it is small.
const SIZES: u32 = 6;
/// A stamp is this much larger than its shape, so that its soft edge is not cut off.
const PADDING: f32 = 1.25;

#[derive(Resource)]
pub(super) struct Stamps(Handle<Image>);

impl FromWorld for Stamps {
    fn from_world(world: &mut World) -> Self {
        let size =
            Extent3d { width: SIDE, height: SIDE * SHAPES.len() as u32, depth_or_array_layers: 1 };
        let usage = RenderAssetUsages::default();
        let mut image =
            Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, usage);
        image.texture_descriptor.mip_level_count = SIZES;
        image.sampler = ImageSampler::linear();

        let pixels = image.data.insert(Vec::new());
        for side in (0..SIZES).map(|halvings| SIDE >> halvings) {
            SHAPES.into_iter().for_each(|shape| add_pixels(shape, side, pixels));
        }
        Self(world.resource_mut::<Assets<Image>>().add(image))
    }
}

impl Stamps {
    /// `dots` is the image of its canvas's dots.
    pub(super) fn sprite_for(&self, mark: &Mark, size: Vec2, dots: &Handle<Image>) -> Sprite {
        match mark.shape {
            Shape::Block => Sprite::from_color(paint(mark.colour), size),
            Shape::Dots => Sprite { custom_size: Some(size), ..Sprite::from_image(dots.clone()) },
            shape => self.sprite(shape, size, paint(mark.colour)),
        }
    }

    fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        let top = SHAPES.iter().position(|&other| other == shape).unwrap_or(0) as f32 * SIDE as f32;
        let rect = Rect::new(0.0, top, SIDE as f32, top + SIDE as f32);
        let padding = Vec2::new(if shape == Shape::Bar { 1.0 } else { PADDING }, PADDING);
        Sprite {
            image: self.0.clone(),
            color,
            rect: Some(rect),
            custom_size: Some(size * padding),
            ..default()
        }
    }
}

pub(super) fn image_of(dots: &Dots) -> Image {
    let size = Extent3d { width: dots.width, height: dots.height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let image = Image::new(size, TextureDimension::D2, dots.rgba.clone(), format, usage);
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn add_pixels(shape: Shape, side: u32, pixels: &mut Vec<u8>) {
    let pixel = 2.0 * PADDING / side as f32;
    let from_middle = |place: u32| ((place as f32 + 0.5) * pixel - PADDING).abs();
    for row in 0..side {
        for column in 0..side {
            let cover =
                0.5 - distance_outside(shape, from_middle(column), from_middle(row)) / pixel;
            pixels.extend_from_slice(&[255, 255, 255, (cover * 255.0) as u8]);
        }
    }
}

/// Negative inside the shape, which reaches 1 from its middle. All are mirrored both ways.
fn distance_outside(shape: Shape, x: f32, y: f32) -> f32 {
    let tile = || {
        let (x, y) = (x - 0.65, y - 0.65);
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - 0.35
    };
    match shape {
        Shape::Frame => (tile() + 0.05).abs() - 0.05,
        Shape::Disc => x.hypot(y) - 1.0,
        Shape::Ring => (x.hypot(y) - 0.86).abs() - 0.14,
        Shape::Cross => {
            let along = ((x + y) / 2.0).min(0.8);
            (x - along).hypot(y - along) - 0.15
        }
        Shape::Bar => y - 1.0,
        _ => tile(),
    }
}
