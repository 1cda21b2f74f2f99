use bevy_egui::egui::{FontDefinitions, FontFamily};

pub(crate) fn all() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // Only the monospace font has arrows.
    fonts.families.entry(FontFamily::Proportional).or_default().push("Hack".to_owned());
    fonts
}
