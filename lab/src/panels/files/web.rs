//! The Replays dialog's own files, in a page.

use bevy_egui::egui::{Key, Ui};

use crate::panels::params::PanelParams;
use crate::panels::style::{dim, heading};
use crate::platform::page;
use crate::screen::Notice;

/// Nothing is typed in the page's Replays dialog.
#[derive(Default)]
pub(crate) struct Files;

pub(crate) fn show(ui: &mut Ui, params: &mut PanelParams, _: &mut Files) {
    ui.label(heading("Your own"));
    ui.horizontal_wrapped(|ui| {
        // Once Tab has chosen a button, Enter is that button's.
        let is_entered =
            ui.input(|it| it.key_pressed(Key::Enter)) && ui.memory(|it| it.focused().is_none());
        if ui.button(params.screen.with_key("Download", "Enter")).clicked() || is_entered {
            let (name, text) = (params.card().name, params.shown.report.recording.clone());
            download(params, &format!("{name}.toml"), &text);
        }
        // Safari allows these only while it handles the click, and the next frame is too late.
        for (words, key, action) in [("Upload", "U", "upload"), ("Copy link", "L", "share")] {
            let button = ui.button(params.screen.with_key(words, key));
            let area = button.interact_rect * ui.ctx().zoom_factor();
            let sides = [area.left(), area.top(), area.right(), area.bottom()];
            page::place_button(action, &sides, button.has_focus());
        }
    });
    ui.label(
        dim("A file holds all of history. A link does too, and opens on this same tick.").small(),
    );
}

/// The browser picks a name that is free.
pub(crate) fn save_under_a_free_name(params: &mut PanelParams, text: &str) {
    download(params, "set-aside.toml", text);
}

fn download(params: &mut PanelParams, name: &str, text: &str) {
    page::download(name, text);
    params.screen.notice = Some(Notice::Done(format!("Downloading {name}")));
}
