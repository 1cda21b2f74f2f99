//! The views' colours, for Bevy and egui.

use bevy::color::Color;
use bevy_egui::egui::Color32;
use lesson_kit::view::Colour;
pub(crate) use lesson_kit::view::palette::*;

pub(crate) const BUTTON: Colour = Colour::rgb(0x2e, 0x39, 0x4e);

/// Whether transparent colours mix as in a figure and on a small page. With WebGL, Bevy can only mix
/// them as light.
pub(crate) const MIXES_AS_PAINT: bool = !cfg!(target_family = "wasm");

/// For egui.
pub(crate) fn ink(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// For Bevy.
pub(crate) fn paint(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}
