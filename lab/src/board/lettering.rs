//! Words as one sprite for each letter, so that a board needs neither egui's plugin nor a font file.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontFamily, FontId, Galley};
use lesson_kit::view::Colour;
use session::Picture;

use super::placement::Placement;
use super::stage::Footer;
use crate::fonts;
use crate::palette::{self, paint};

/// Letters are drawn with this many pixels to a unit, to stay sharp on a fine screen.
const DENSITY: f32 = 2.0;
/// A label is left out when it would be smaller than this.
const SMALLEST_LABEL: f32 = 7.0;
/// Larger letters would fill the atlas, so they are these, magnified.
const LARGEST_FONT: f32 = 96.0;

/// Each letter's sprite, with its middle.
type Letters = Vec<(Sprite, Vec2)>;

#[derive(Resource)]
pub(super) struct Lettering {
    fonts: Fonts,
    atlas: Handle<Image>,
}

/// A text that has been laid out, and how much it is magnified.
struct Text(Arc<Galley>, f32);

impl Text {
    /// The top left corner that puts its middle here.
    fn corner_for(&self, middle: Vec2) -> Vec2 {
        (middle + Vec2::new(-self.0.size().x, self.0.size().y) * self.1 / 2.0).round()
    }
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

    /// The canvas's labels, and its picture in text.
    pub(super) fn on_the_canvas(&mut self, picture: &Picture, placement: &Placement) -> Letters {
        let mut letters = Letters::new();
        for label in &picture.canvas.labels {
            let (height, middle) =
                (label.height * placement.scale(), placement.to_world(label.centre));
            if (SMALLEST_LABEL..f32::MAX).contains(&height) && placement.slot.contains(middle) {
                let text = self.lay_out(&label.text, height, FontFamily::Proportional);
                letters.extend(self.letters(&text, text.corner_for(middle), |_| label.colour));
            }
        }
        if picture.canvas.text.is_empty() {
            return letters;
        }
        // Dots are the ground in every text picture, so they are drawn faintly and in the middle.
        let height = placement.scale() * 0.86;
        let text =
            self.lay_out(&picture.canvas.text.replace('.', "·"), height, FontFamily::Monospace);
        let corner = text.corner_for(placement.area().center());
        let colour = |sign| if sign == '·' { palette::WALL } else { palette::GREEN };
        letters.extend(self.letters(&text, corner, colour));
        for (text, strength) in &picture.text_trail {
            let text = self.lay_out(text, height, FontFamily::Monospace);
            letters.extend(
                self.letters(&text, corner, |_| palette::GREEN.with_alpha(strength.powi(2))),
            );
        }
        letters
    }

    /// The score above the canvas, and the footer below it. `line` is the height of each one's room.
    pub(super) fn around(
        &mut self,
        picture: &Picture,
        footer: &Footer,
        placement: &Placement,
        line: f32,
    ) -> Letters {
        let (area, room) = (placement.area(), placement.slot.width() - line);
        let caption = footer.caption.iter();
        let lines = [
            (&picture.status.score, palette::TEXT, 0.62, area.max.y + line / 2.0),
            (&footer.help, palette::DIM, 0.45, area.min.y - line * 1.45),
        ];
        let mut letters = Letters::new();
        for (words, colour, share, y) in caption
            .map(|(words, colour)| (words, *colour, 0.55, area.min.y - line * 0.6))
            .chain(lines)
        {
            let width = self.lay_out(words, line * share, FontFamily::Proportional).0.size().x;
            let height = line * share * (room / width).min(1.0);
            let text = self.lay_out(words, height, FontFamily::Proportional);
            letters.extend(self.letters(&text, text.corner_for(Vec2::Y * y), |_| colour));
        }
        letters
    }

    fn lay_out(&mut self, words: &str, height: f32, family: FontFamily) -> Text {
        let font = FontId::new(height.min(LARGEST_FONT).floor().max(2.0), family);
        let mut fonts = self.fonts.with_pixels_per_point(DENSITY);
        let galley = fonts.layout_no_wrap(words.to_owned(), font, Color32::WHITE);
        Text(galley, (height / LARGEST_FONT).max(1.0))
    }

    fn letters(
        &self,
        Text(galley, zoom): &Text,
        top_left: Vec2,
        colour_of: impl Fn(char) -> Colour,
    ) -> Letters {
        let glyphs = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(|it| (row.pos, it)));
        let letters =
            glyphs.filter(|(_, glyph)| !glyph.uv_rect.is_nothing()).map(|(row, glyph)| {
                let (patch, size) = (glyph.uv_rect, glyph.uv_rect.size);
                let at = row + glyph.pos.to_vec2() + patch.offset + size / 2.0;
                let [min, max] =
                    [patch.min, patch.max].map(|corner| Vec2::from(corner.map(f32::from)));
                let sprite = Sprite {
                    color: paint(colour_of(glyph.chr)),
                    rect: Some(Rect { min, max }),
                    custom_size: Some(Vec2::new(size.x, size.y) * zoom),
                    ..Sprite::from_image(self.atlas.clone())
                };
                (sprite, top_left + Vec2::new(at.x, -at.y) * zoom)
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
