//! The current exercise: its verdict, its hints and its task.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, FontSelection, RichText, Ui};
use lesson_kit::lab_message::{ExerciseSheet, FromLab};
use lesson_kit::view::Colour;
use session::{Opening, Place};

use super::PanelParams;
use super::style::{dim, tinted};
use crate::palette;
use crate::request::Request;

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    let Some(sheet) = params.workbench.sheet.clone() else {
        let words = if params.workbench.is_checking {
            "Checking..."
        } else {
            "Save an exercise, and it shows here."
        };
        ui.label(dim(words));
        return;
    };
    ui.spacing_mut().item_spacing.y = 6.0;
    verdict(ui, &sheet, params.workbench.is_checking);
    if sheet.can_accept {
        // The headline is above it already.
        let changes = sheet.message.lines().filter_map(|line| line.strip_prefix("    "));
        report(ui, &Vec::from_iter(changes).join("\n").replace("    ", " "));
    }
    ui.horizontal_wrapped(|ui| buttons(ui, &sheet, params));

    for (heading, hint) in sheet.hints.iter().rev() {
        prose(ui, &format!("{heading}: {hint}"), palette::BLUE);
    }
    if sheet.has_passed && sheet.message.contains("never saw") {
        prose(ui, "But its search never saw some things. They are listed below.", palette::AMBER);
    }
    if !sheet.message.is_empty() && !sheet.can_accept {
        egui::CollapsingHeader::new(dim("All that the check says").small())
            .show_unindented(ui, |ui| report(ui, &sheet.message));
    }
    if params.screen.is_project {
        return;
    }
    ui.separator();
    sheet.task.split("\n\n").for_each(|paragraph| prose(ui, paragraph, palette::TEXT));
    ui.label(dim(format!("Write it in {}", sheet.file)).small());
}

fn report(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text.trim_end()).monospace().size(12.0)).wrap());
}

fn verdict(ui: &mut Ui, sheet: &ExerciseSheet, is_checking: bool) {
    let (sign, status, colour) = match (is_checking, sheet.has_passed, sheet.headline.is_empty()) {
        (true, ..) => ("", "checking...", palette::DIM),
        (_, true, _) => ("✔ ", sheet.status.as_str(), palette::GREEN),
        (.., true) => ("", sheet.status.as_str(), palette::TEXT),
        _ => ("✖ ", sheet.status.as_str(), palette::RED),
    };
    ui.label(tinted(format!("{sign}{}: {status}", sheet.id), colour)).on_hover_text(&sheet.title);
    if !sheet.headline.is_empty() {
        prose(ui, &format!("Not true yet: {}", sheet.headline), colour);
    }
}

fn buttons(ui: &mut Ui, sheet: &ExerciseSheet, params: &mut PanelParams) {
    if let Some(recording) = &sheet.recording
        && ui.button("⏵ Show me").on_hover_text("Open the shortest game that goes wrong").clicked()
    {
        let opening = Opening::file("", &recording.replay).at(Place::Tick(recording.tick));
        params.requests.push_back(Request::Open(opening));
        params.outbox.push(FromLab::SwapIn(sheet.id.clone()));
    }
    let accepts = "Make the scenarios expect what your game now does";
    if sheet.can_accept
        && !params.workbench.is_checking
        && ui.button("Accept these changes").on_hover_text(accepts).clicked()
    {
        params.outbox.push(FromLab::Accept);
    }
    let hint = if sheet.hints.is_empty() { "Hint" } else { "Next hint" };
    if sheet.has_more_hints && !sheet.has_passed && ui.button(hint).clicked() {
        params.outbox.push(FromLab::Hint);
    }
    if let Some(next) = &sheet.next
        && ui.button(format!("Next: {next}")).clicked()
    {
        params.outbox.push(FromLab::Next);
    }
}

/// What stands between backticks is set as code.
fn prose(ui: &mut Ui, text: &str, colour: Colour) {
    let mut paragraph = LayoutJob::default();
    for (place, piece) in text.split('`').enumerate() {
        let piece = match place % 2 {
            0 => tinted(piece, colour).small(),
            _ => tinted(piece, palette::AMBER).monospace().size(12.5),
        };
        piece.append_to(&mut paragraph, ui.style(), FontSelection::Default, Align::Center);
    }
    ui.label(paragraph);
}
