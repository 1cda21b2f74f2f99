//! The bars above and below the board.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use lesson_kit::{Fault, Finding};

use super::style::{dim, fit_the_hand, tinted};
use super::{PanelParams, key_lane, news, time_bar};
use crate::request::Request;
use crate::screen::{Dialog, Notice, Panel};
use crate::{palette, platform};

/// In a narrower window the top bar's two groups of buttons go on rows of their own.
const WIDE: f32 = 820.0;
const WIDER_BY_A_PANEL: f32 = 85.0;
const MOST_FINDINGS_SHOWN: usize = 3;

fn frame() -> egui::Frame {
    egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 7))
}

pub(super) fn top(ui: &mut Ui, desk: &mut PanelParams) {
    egui::Panel::top("top").resizable(false).frame(frame()).show(ui, |ui| {
        fit_the_hand(ui, &desk.screen);
        let panels = desk.screen.panels().iter().copied();
        let more = panels.len() - Panel::ALL.len();
        let is_wide = ui.available_width() > WIDE + WIDER_BY_A_PANEL * more as f32;
        ui.horizontal_wrapped(|ui| {
            game_buttons(ui, desk);
            if is_wide {
                let from_the_right = Layout::right_to_left(Align::Center);
                ui.with_layout(from_the_right, |ui| {
                    panel_buttons(ui, desk, panels.clone().rev());
                });
            }
        });
        if !is_wide {
            ui.horizontal_wrapped(|ui| panel_buttons(ui, desk, panels));
        }
    });
}

fn game_buttons(ui: &mut Ui, desk: &mut PanelParams) {
    if ui.button("⏴ Menu").clicked() {
        desk.requests.push_back(Request::ShowMenu);
    }
    ui.label(RichText::new(desk.card().title).heading());
    ui.add_space(6.0);
    for (dialog, key) in
        [(Dialog::Settings, "F9"), (Dialog::Mistakes, "F10"), (Dialog::Replays, "Ctrl+S")]
    {
        if dialog.is_offered(desk.card(), &desk.shown.report)
            && ui.button(format!("{dialog:?}")).on_hover_text(key).clicked()
        {
            desk.screen.set_dialog(Some(dialog));
        }
    }
}

fn panel_buttons(ui: &mut Ui, desk: &mut PanelParams, panels: impl Iterator<Item = Panel>) {
    for panel in panels {
        let button = egui::Button::new(desk.screen.title_of(panel))
            .selected(desk.screen.microscope.shows(panel));
        if ui.add(button).on_hover_text(format!("F{}", panel as u8 + 1)).clicked() {
            desk.screen.microscope.toggle(panel);
        }
    }
}

pub(super) fn bottom(ui: &mut Ui, desk: &mut PanelParams) {
    egui::Panel::bottom("bottom").resizable(false).frame(frame()).show(ui, |ui| {
        if desk.screen.dialog.is_none() {
            notice(ui, desk);
        }
        if !desk.shown.report.about.is_empty() {
            ui.label(dim(&desk.shown.report.about));
        }
        news::show(ui, desk);
        findings(ui, &desk.shown.report.findings);
        fit_the_hand(ui, &desk.screen);
        key_lane::show(ui, desk);
        time_bar::show(ui, desk);
        if !desk.screen.is_touch_screen {
            key_help(ui, desk);
        }
    });
}

pub(super) fn notice(ui: &mut Ui, desk: &mut PanelParams) {
    let text = match &desk.screen.notice {
        Some(Notice::Done(text)) => tinted(format!("✔ {text}"), palette::GREEN),
        Some(Notice::Failed(text)) => tinted(format!("⚠ {text}").replace('`', "\""), palette::RED),
        None => return,
    };
    if ui
        .add(egui::Label::new(text).sense(egui::Sense::click()))
        .on_hover_text("Click to dismiss")
        .clicked()
    {
        desk.screen.notice = None;
    }
}

/// The difference from the twin comes last, and is never the one left out.
fn findings(ui: &mut Ui, findings: &[Finding]) {
    let (differences, others): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| matches!(finding.fault, Fault::Differs(_)));
    for Finding { tick, fault } in
        others.iter().take(MOST_FINDINGS_SHOWN - differences.len().min(1))
    {
        ui.label(tinted(format!("✖ Tick {tick}: {fault}").replace('`', "\""), palette::RED));
    }
    for Finding { tick, fault } in differences {
        ui.label(tinted(
            format!("≠ First difference, at tick {tick}: {fault}.").replace('`', "\""),
            palette::AMBER,
        ));
    }
}

fn key_help(ui: &mut Ui, desk: &PanelParams) {
    let game_keys =
        desk.shown.report.key_help.iter().map(|(keys, does)| (keys.as_str(), does.as_str()));
    let lab_keys = [("Space", "freeze"), (", .", "step"), ("- =", "speed"), ("Esc", "menu")];
    let quit = platform::CAN_QUIT.then_some(("Ctrl+Q", "quit"));

    let mut line = egui::text::LayoutJob::default();
    for (keys, does) in game_keys.chain(lab_keys).chain(quit) {
        // No-break spaces keep a key with its meaning when the line wraps.
        let keys = format!(" {keys} ").replace(' ', "\u{a0}");
        let cap = RichText::new(keys).background_color(palette::ink(palette::BUTTON));
        for text in [cap, dim(format!("\u{a0}{does}    "))] {
            text.small().append_to(
                &mut line,
                ui.style(),
                egui::FontSelection::Default,
                Align::Center,
            );
        }
    }
    ui.label(line);
}
