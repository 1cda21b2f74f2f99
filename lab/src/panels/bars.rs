//! The bars above and below the board.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use lesson_kit::{Fault, Finding};
use session::Action;

use super::style::{dim, enlarge_for_touch, tinted};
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

pub(super) fn top(ui: &mut Ui, params: &mut PanelParams) {
    egui::Panel::top("top").resizable(false).frame(frame()).show(ui, |ui| {
        enlarge_for_touch(ui, &params.screen);
        let panels = params.screen.panels().iter().copied();
        let more = panels.len() - Panel::ALL.len();
        let is_wide = ui.available_width() > WIDE + WIDER_BY_A_PANEL * more as f32;
        ui.horizontal_wrapped(|ui| {
            game_buttons(ui, params);
            if is_wide {
                let from_the_right = Layout::right_to_left(Align::Center);
                ui.with_layout(from_the_right, |ui| {
                    panel_buttons(ui, params, panels.clone().rev());
                });
            }
        });
        if !is_wide {
            ui.horizontal_wrapped(|ui| panel_buttons(ui, params, panels));
        }
    });
}

fn game_buttons(ui: &mut Ui, params: &mut PanelParams) {
    if ui.button("⏴ Menu").clicked() {
        params.requests.push_back(Request::ShowMenu);
    }
    ui.label(RichText::new(params.card().title).heading());
    ui.add_space(6.0);
    for (dialog, key) in
        [(Dialog::Settings, "F9"), (Dialog::Mistakes, "F10"), (Dialog::Replays, "Ctrl+S")]
    {
        if dialog.is_offered(params.card(), &params.shown.report)
            && ui.button(format!("{dialog:?}")).on_hover_text(key).clicked()
        {
            params.screen.set_dialog(Some(dialog));
        }
    }
}

fn panel_buttons(ui: &mut Ui, params: &mut PanelParams, panels: impl Iterator<Item = Panel>) {
    for panel in panels {
        let button = egui::Button::new(params.screen.title_of(panel))
            .selected(params.screen.microscope.shows(panel));
        if ui.add(button).on_hover_text(format!("F{}", panel as u8 + 1)).clicked() {
            params.screen.microscope.toggle(panel);
        }
    }
}

pub(super) fn bottom(ui: &mut Ui, params: &mut PanelParams) {
    egui::Panel::bottom("bottom").resizable(false).frame(frame()).show(ui, |ui| {
        if params.screen.dialog.is_none() {
            notice(ui, params);
        }
        if !params.shown.report.about.is_empty() {
            ui.label(dim(&params.shown.report.about));
        }
        news::show(ui, params);
        findings(ui, &params.shown.report.findings);
        enlarge_for_touch(ui, &params.screen);
        key_lane::show(ui, params);
        time_bar::show(ui, params);
        if !params.screen.is_touch_screen {
            key_help(ui, params);
        }
    });
}

pub(super) fn notice(ui: &mut Ui, params: &mut PanelParams) {
    let text = match &params.screen.notice {
        Some(Notice::Done(text)) => tinted(format!("✔ {text}"), palette::GREEN),
        Some(Notice::Failed(text)) => tinted(format!("⚠ {text}").replace('`', "\""), palette::RED),
        None => return,
    };
    if ui
        .add(egui::Label::new(text).sense(egui::Sense::click()))
        .on_hover_text("Click to dismiss")
        .clicked()
    {
        params.screen.notice = None;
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

fn key_help(ui: &mut Ui, params: &PanelParams) {
    let report = &params.shown.report;
    let game_keys = report.key_help.iter().map(|(keys, does)| (keys.clone(), does.as_str()));
    let key = |action: Action| action.key_name(&report.bound);
    let lab_keys = [
        (key(Action::Pause), "freeze"),
        (format!("{} {}", key(Action::StepBack), key(Action::Step)), "step"),
        (format!("{} {}", key(Action::Slower), key(Action::Faster)), "speed"),
        (key(Action::Mute), if params.muted.0 { "unmute" } else { "mute" }),
        (key(Action::Menu), "menu"),
    ];
    let quit = platform::CAN_QUIT.then(|| ("Ctrl+Q".to_owned(), "quit"));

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
