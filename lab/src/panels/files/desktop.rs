//! The Replays dialog's own files, on a desktop.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use bevy_egui::egui::Ui;
use lesson_kit::{Overwrite, save};
use session::Card;

use crate::panels::params::PanelParams;
use crate::panels::style::{dim, heading};
use crate::panels::text_box;
use crate::platform::disk::{first_free, open};
use crate::screen::Notice;

/// What has been typed in the Replays dialog.
#[derive(Default)]
pub(crate) struct Files {
    name: Option<String>,
    /// A name that turned out to be taken.
    clash: Option<String>,
}

pub(crate) fn show(ui: &mut Ui, params: &mut PanelParams, files: &mut Files) {
    let is_new = files.name.is_none();
    let mut name = files.name.clone().unwrap_or_else(|| suggestion(params.card()));

    ui.label(heading("Your own"));
    ui.horizontal_wrapped(|ui| {
        let field = text_box::show(ui, "File", &mut name, 320.0, false);
        if is_new {
            field.request_focus();
        }
        let name = name.trim();
        if ui.button("Save (Enter)").clicked() || text_box::was_entered(ui) {
            save_as(params, files, name, Overwrite::No);
        }
        if ui.button("Open").clicked() {
            open(&typed_path(name), &mut params.requests, &mut params.screen);
        }
        if files.clash.as_deref() == Some(name) && ui.button("Replace it").clicked() {
            save_as(params, files, name, Overwrite::Yes);
        }
    });
    ui.label(dim("A save holds all of history, wherever the slider is. You can also drop a file on the window.").small());
    files.name = Some(name);
}

fn suggestion(card: &Card) -> String {
    let path = first_free(&card.folder.clone().unwrap_or_default().join(card.name));
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(&path).display().to_string()
}

pub(crate) fn save_under_a_free_name(params: &mut PanelParams, text: &str) {
    let path = std::path::absolute(first_free(Path::new("set-aside"))).unwrap_or_default();
    params.screen.notice = Some(match save(&path, text, Overwrite::No) {
        Ok(()) => Notice::Done(format!("Saved as {}", path.display())),
        Err(error) => Notice::Failed(format!("Cannot save {}: {error}", path.display())),
    });
}

/// A path as a shell would take it: perhaps in quotes, and with `~` for the home folder.
fn typed_path(name: &str) -> PathBuf {
    let path = Path::new(name.trim_matches('"'));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn save_as(params: &mut PanelParams, files: &mut Files, name: &str, overwrite: Overwrite) {
    let mut path = std::path::absolute(typed_path(name)).unwrap_or_default();
    let scenarios = params.card().folder.clone().filter(|folder| path.parent() == Some(folder));
    if let Some(folder) = &scenarios {
        // If this fails, so does the save, which then says why.
        let _ = std::fs::create_dir_all(folder);
        if path.extension().is_none_or(|end| end != "toml") {
            path.add_extension("toml");
        }
    }
    let remark = if scenarios.is_some() { ". It is now one of the game's tests." } else { "" };
    params.screen.notice = Some(match save(&path, &params.shown.report.recording, overwrite) {
        _ if name.is_empty() => Notice::Failed("Type a name for the file.".to_owned()),
        Ok(()) => {
            params.screen.dialog = None;
            Notice::Done(format!("Saved as {}{remark}", path.display()))
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            files.clash = Some(name.to_owned());
            Notice::Failed(format!("{name} is there already. Choose another name, or replace it."))
        }
        Err(error) => Notice::Failed(format!("Cannot save {name}: {error}")),
    });
}
