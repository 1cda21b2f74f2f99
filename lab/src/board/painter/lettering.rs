//! Words as a rectangle for each letter, so that a board needs neither egui's plugin nor a font file.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontFamily, FontId, Galley};
use lesson_kit::view::Colour;
use session::Picture;

use super::marks::WHITE;
use super::triangles::Triangles;
use crate::board::placement::Placement;
use crate::board::stage::{Footer, Room};
use crate::{fonts, palette};

/// Letters are drawn with this many pixels to a unit, to stay sharp on a fine screen.
const DENSITY: f32 = 2.0;
/// A label is left out when it would be smaller than this.
const SMALLEST_LABEL: f32 = 7.0;
/// Larger letters would fill the atlas, so they are these, magnified.
const LARGEST_FONT: f32 = 96.0;

#[derive(Resource)]
pub(super) struct Lettering {
    fonts: Fonts,
    pub(super) atlas: Handle<Image>,
}

/// A text that has been laid out, and how much it is magnified.
struct Text(Arc<Galley>, f32);

impl Text {
    fn size(&self) -> Vec2 {
        Vec2::new(self.0.size().x, self.0.size().y) * self.1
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
    pub(super) fn on_the_canvas(
        &mut self,
        picture: &Picture,
        placement: &Placement,
        out: &mut Triangles,
    ) {
        for label in &picture.canvas.labels {
            let (height, middle) =
                (label.height * placement.scale(), placement.to_world(label.centre));
            if (SMALLEST_LABEL..f32::MAX).contains(&height) && middle.is_finite() {
                let text = self.lay_out(&label.text, height, FontFamily::Proportional);
                self.write(&text, middle, |_| label.colour, out);
            }
        }
        if picture.canvas.text.is_empty() {
            return;
        }
        // Dots are the ground in every text picture, so they are drawn faintly and in the middle.
        let (height, middle) = (placement.scale() * 0.86, placement.area().center());
        let text =
            self.lay_out(&picture.canvas.text.replace('.', "·"), height, FontFamily::Monospace);
        let colour = |sign| if sign == '·' { palette::WALL } else { palette::GREEN };
        self.write(&text, middle, colour, out);
        for (later, strength) in &picture.text_trail {
            let later = self.lay_out(later, height, FontFamily::Monospace);
            let shift = (later.size() - text.size()) * Vec2::new(0.5, -0.5);
            self.write(&later, middle + shift, |_| palette::GREEN.with_alpha(*strength), out);
        }
    }

    /// The score above the canvas, and the footer below it.
    pub(super) fn around(
        &mut self,
        (picture, footer): (&Picture, &Footer),
        (placement, room): (&Placement, &Room),
        out: &mut Triangles,
    ) {
        let (area, line) = (placement.area(), room.line());
        let mut fitted = |words: &str, share: f32| {
            let width = self.lay_out(words, line * share, FontFamily::Proportional).size().x;
            let fit = ((placement.slot.width() - line) / width).min(1.0);
            self.lay_out(words, line * share * fit, FontFamily::Proportional)
        };
        let (score, help) = (fitted(&picture.status.score, 0.62), fitted(&footer.help, 0.45));
        let caption = footer.caption.as_ref().map(|(words, colour)| (fitted(words, 0.55), *colour));

        let [caption_y, help_y] = if room.is_filled { [1.2, -0.5] } else { [-0.6, -1.45] };
        self.write(&score, Vec2::Y * (area.max.y + line / 2.0), |_| palette::TEXT, out);
        self.write(&help, Vec2::Y * (area.min.y + help_y * line), |_| palette::DIM, out);
        let Some((caption, colour)) = caption else { return };
        let middle = Vec2::Y * (area.min.y + caption_y * line);
        if room.is_filled {
            let banner = Rect::from_center_size(middle, Vec2::new(caption.size().x + line, line));
            out.add_quad(corners(banner), (&self.atlas, WHITE), palette::BACKGROUND);
        }
        self.write(&caption, middle, |_| colour, out);
    }

    fn lay_out(&mut self, words: &str, height: f32, family: FontFamily) -> Text {
        let font = FontId::new(height.min(LARGEST_FONT).floor().max(2.0), family);
        let mut fonts = self.fonts.with_pixels_per_point(DENSITY);
        let galley = fonts.layout_no_wrap(words.to_owned(), font, Color32::WHITE);
        Text(galley, (height / LARGEST_FONT).max(1.0))
    }

    fn write(
        &self,
        text: &Text,
        middle: Vec2,
        colour_of: impl Fn(char) -> Colour,
        out: &mut Triangles,
    ) {
        let (Text(galley, zoom), top_left) =
            (text, (middle + text.size() * Vec2::new(-0.5, 0.5)).round());
        let glyphs = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(|it| (row.pos, it)));
        for (row, glyph) in glyphs.filter(|(_, glyph)| !glyph.uv_rect.is_nothing()) {
            let patch = glyph.uv_rect;
            let from = row + glyph.pos.to_vec2() + patch.offset;
            let [from, to] =
                [from, from + patch.size].map(|at| top_left + Vec2::new(at.x, -at.y) * zoom);
            let [min, max] = [patch.min, patch.max].map(|corner| Vec2::from(corner.map(f32::from)));
            let texture = (&self.atlas, Rect { min, max });
            out.add_quad(corners(Rect::from_corners(from, to)), texture, colour_of(glyph.chr));
        }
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

fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y), min]
}
