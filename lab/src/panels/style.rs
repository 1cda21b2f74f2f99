//! Large, bright and calm, so that the back row can read it from a projector.

use bevy_egui::egui::{self, Context, FontId, RichText, Stroke, TextStyle, Theme, Ui};
use lesson_kit::view::Colour;

use crate::palette::{self, ink};
use crate::screen::Screen;

/// The window that the sizes below were chosen for.
const USUAL_WINDOW: egui::Vec2 = egui::vec2(1200.0, 720.0);
/// Down to this size, which is what a small laptop has to spare, they stay as they are.
const SMALL_WINDOW: egui::Vec2 = egui::vec2(1000.0, 600.0);
/// With less room than this the bars would overlap, so everything shrinks instead.
const SMALLEST_LAYOUT: egui::Vec2 = egui::vec2(500.0, 400.0);
/// The smallest button that a finger can hit, in the window's own pixels.
const FINGERTIP: f32 = 40.0;

pub(super) fn apply(context: &Context) {
    context.set_fonts(crate::fonts::all());
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);

    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(14.0)),
            (TextStyle::Body, FontId::proportional(16.0)),
            (TextStyle::Button, FontId::proportional(16.0)),
            (TextStyle::Heading, FontId::proportional(20.0)),
            (TextStyle::Monospace, FontId::monospace(14.0)),
        ]
        .into();
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.button_padding = egui::vec2(10.0, 4.0);
        style.spacing.item_spacing = egui::vec2(8.0, 5.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        colour(&mut style.visuals);
    });
}

fn colour(visuals: &mut egui::Visuals) {
    // The window's own background shows through: a software renderer pays for every pixel filled.
    visuals.panel_fill = egui::Color32::TRANSPARENT;
    visuals.window_fill = ink(palette::FLOOR);
    visuals.window_stroke = Stroke::new(1.0, ink(palette::WALL));
    visuals.extreme_bg_color = ink(palette::BACKGROUND);
    visuals.selection.bg_fill = ink(palette::DEEP_GREEN).gamma_multiply(0.75);
    visuals.selection.stroke.color = ink(palette::TEXT);
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette::FLOOR),
        (&mut widgets.inactive, palette::BUTTON),
        (&mut widgets.hovered, palette::WALL),
        (&mut widgets.active, palette::WALL),
        (&mut widgets.open, palette::BUTTON),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (ink(fill), ink(fill));
        widget.fg_stroke.color = ink(palette::TEXT);
        widget.bg_stroke = Stroke::NONE;
        widget.corner_radius = 6.into();
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, ink(palette::BUTTON));
}

/// Panels grow with the window, in steps so that the fonts are not redrawn on every resize.
pub(super) fn zoom_to_fit(context: &Context) {
    let window = context.viewport_rect().size() * context.zoom_factor();
    let at_least = (window / SMALL_WINDOW).min_elem().clamp(0.75, 1.0);
    let comfortable = (window / USUAL_WINDOW).min_elem().max(at_least);
    let zoom = comfortable.min((window / SMALLEST_LAYOUT).min_elem());
    context.set_zoom_factor(((zoom * 8.0 + 0.01).floor() / 8.0).clamp(0.25, 3.0));
}

/// On a touch screen, this makes the buttons that follow large enough for a finger at any zoom.
pub(super) fn enlarge_for_touch(ui: &mut Ui, screen: &Screen) {
    if screen.is_touch_screen {
        ui.spacing_mut().interact_size = egui::Vec2::splat(FINGERTIP / ui.ctx().zoom_factor());
    }
}

/// This size, or a finger's where that is larger.
pub(super) fn at_least(ui: &Ui, width: f32, height: f32) -> egui::Vec2 {
    let least = ui.spacing().interact_size.y;
    egui::vec2(width.max(least), height.max(least))
}

pub(super) fn tinted(text: impl Into<String>, colour: Colour) -> RichText {
    RichText::new(text).color(ink(colour))
}

pub(crate) fn dim(text: impl Into<String>) -> RichText {
    tinted(text, palette::DIM)
}

pub(crate) fn heading(text: impl Into<String>) -> RichText {
    tinted(text, palette::GREEN).size(18.0)
}

/// A file's or a mistake's name, as a title: `two-quick-keys` becomes "Two quick keys".
pub(crate) fn spaced(name: &str) -> String {
    let (first, rest) = name.split_at_checked(1).unwrap_or_default();
    first.to_uppercase() + &rest.replace(['-', '_'], " ")
}
