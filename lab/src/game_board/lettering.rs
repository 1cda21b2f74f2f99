//! Words as one sprite for each letter, so that a board needs neither egui's plugin nor a font file.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontId};
use lesson_kit::view::Colour;

use crate::fonts;
use crate::palette::paint;

/// Letters are drawn with this many pixels to a unit, to stay sharp on a fine screen.
const DENSITY: f32 = 2.0;
/// Smaller words are left out, and larger ones would fill the atlas.
const HEIGHTS: (f32, f32) = (5.0, 96.0);

#[derive(Resource)]
pub(super) struct Lettering {
    fonts: Fonts,
    atlas: Handle<Image>,
}

pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) font: FontId,
    pub(super) colour: Colour,
    pub(super) middle: Vec2,
    /// Wider words are made smaller.
    pub(super) most_width: f32,
}

impl FromWorld for Lettering {
    fn from_world(world: &mut World) -> Self {
        let atlas = world.resource::<Assets<Image>>().reserve_handle();
        Self { fonts: Fonts::new(TextOptions::default(), fonts::all()), atlas }
    }
}

impl Lettering {
    /// This may empty the atlas, so all words must then be set again.
    pub(super) fn begin(&mut self) {
        self.fonts.begin_pass(TextOptions::default());
    }

    /// Each letter, with its middle.
    pub(super) fn set(
        &mut self,
        Words { text, font, colour, middle, most_width }: Words,
    ) -> Vec<(Sprite, Vec2)> {
        let mut lay_out = |size: f32| {
            let font = FontId::new(size.clamp(HEIGHTS.0, HEIGHTS.1).floor(), font.family.clone());
            self.fonts.with_pixels_per_point(DENSITY).layout_no_wrap(
                text.to_owned(),
                font,
                Color32::WHITE,
            )
        };
        if text.is_empty() || font.size < HEIGHTS.0 || font.size.is_nan() {
            return Vec::new();
        }
        let fit = (most_width / lay_out(font.size).size().x).min(1.0);
        let galley = lay_out(font.size * fit);

        let top_left = (middle + Vec2::new(-galley.size().x, galley.size().y) / 2.0).round();
        let glyphs = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(|it| (row.pos, it)));
        let letters =
            glyphs.filter(|(_, glyph)| !glyph.uv_rect.is_nothing()).map(|(row, glyph)| {
                let (patch, size) = (glyph.uv_rect, glyph.uv_rect.size);
                let at = row + glyph.pos.to_vec2() + patch.offset + size / 2.0;
                let [min, max] =
                    [patch.min, patch.max].map(|corner| Vec2::from(corner.map(f32::from)));
                let sprite = Sprite {
                    color: paint(colour),
                    rect: Some(Rect { min, max }),
                    custom_size: Some(Vec2::new(size.x, size.y)),
                    ..Sprite::from_image(self.atlas.clone())
                };
                (sprite, top_left + Vec2::new(at.x, -at.y))
            });
        letters.collect()
    }

    /// Hands over any letters that are new.
    pub(super) fn end(&mut self, images: &mut Assets<Image>) {
        if self.fonts.font_image_delta().is_none() {
            return;
        }
        let atlas = self.fonts.texture_atlas().image();
        let mut pixels = vec![u8::MAX; 4 * atlas.pixels.len()];
        for (pixel, ink) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(&atlas.pixels) {
            pixel[3] = ink.a();
        }
        let [width, height] = atlas.size.map(|side| side as u32);
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::default());
        let image = Image::new(size, TextureDimension::D2, pixels, format, usage);
        let image = Image { sampler: bevy::image::ImageSampler::linear(), ..image };
        images.insert(&self.atlas, image).expect("the handle is alive");
    }
}
