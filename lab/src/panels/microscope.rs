//! The panels beside the board: wishes, decision, state and laws.

use bevy_egui::egui::{self, RichText, Ui};
use lesson_kit::Fault;
use session::{Node, Report, WishList};

use super::style::{dim, tinted};
use super::{PanelParams, cost, exercise, fates, news, stack};
use crate::palette;
use crate::screen::{Microscope, Panel};

const WIDTH: f32 = 360.0;
/// A tall panel shares a column with few others, if the window has room for a second.
const MOST_IN_A_COLUMN: usize = 3;
const MOST_RECENT_KEYS: usize = 5;

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    let mut panels = Vec::from_iter(params.screen.microscope.panels.iter().copied());
    panels.retain(|&panel| params.screen.game.is_some() || panel == Panel::Exercise);
    if panels.is_empty() {
        return;
    }
    let room = ui.available_size();
    let is_tall = |panel: &Panel| matches!(panel, Panel::Cost | Panel::Exercise);
    let is_crowded = panels.len() > MOST_IN_A_COLUMN && panels.iter().any(is_tall);
    let has_two_columns = is_crowded && room.x > room.y.max(3.0 * WIDTH);
    let side = if has_two_columns {
        egui::Panel::right("beside").exact_size(2.0 * WIDTH)
    } else if room.x > room.y {
        egui::Panel::right("beside").exact_size(WIDTH.min(room.x * 0.42))
    } else {
        egui::Panel::bottom("below").exact_size(room.y * 0.42)
    };
    side.resizable(false).frame(egui::Frame::new().inner_margin(12)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 17.0;
        let count = if has_two_columns { 2 } else { 1 };
        ui.columns(count, |columns| {
            for (ui, some) in columns.iter_mut().zip(panels.chunks(panels.len().div_ceil(count))) {
                let newest = params.screen.microscope.newest;
                let titles = Vec::from_iter(some.iter().map(|&it| params.screen.title_of(it)));
                ui.vertical(|ui| {
                    stack::show(ui, some, &titles, newest, |ui, it| contents(ui, params, it));
                });
            }
        });
    });
}

fn contents(ui: &mut Ui, params: &mut PanelParams, panel: Panel) {
    match panel {
        Panel::Wishes => wishes(ui, &params.shown.report),
        Panel::Decision => decision(ui, params),
        Panel::State => state(ui, &params.shown.report, &mut params.screen.microscope),
        Panel::Laws => laws(ui, &params.shown.report, params.screen.microscope.panels.len() == 1),
        Panel::Cost => cost::show(ui, &params.shown.report),
        Panel::Exercise => exercise::show(ui, params),
        Panel::Prints => news::prints(ui, params),
    }
}

fn whose(report: &Report, place: usize) -> &'static str {
    match (report.wishes.len(), place, report.mistake) {
        (1, ..) => "",
        (_, 0, Some(_)) => "Mistake: ",
        (_, 0, None) => "Your code: ",
        _ => "Correct game: ",
    }
}

fn wishes(ui: &mut Ui, report: &Report) {
    for (place, WishList { pending, held, recent, .. }) in report.wishes.iter().enumerate() {
        let pending = if pending.is_empty() { "nothing".to_owned() } else { pending.join(", ") };
        let held =
            if held.is_empty() { String::new() } else { format!("; holding {}", held.join(", ")) };
        ui.label(format!("{}{pending} pending{held}", whose(report, place)));

        for (key, outcome) in recent.iter().take(MOST_RECENT_KEYS + 1 - report.wishes.len()) {
            let (words, colour) = fates::describe(*outcome);
            ui.horizontal_top(|ui| {
                ui.monospace(format!(" {key:<7}"));
                ui.add(egui::Label::new(tinted(words, colour).small()).wrap());
            });
        }
    }
}

fn decision(ui: &mut Ui, params: &PanelParams) {
    ui.label(dim(format!("What tick {} will do:", params.shown.report.tick + 1)).small());
    for (place, picture) in params.shown.pictures.iter().enumerate() {
        ui.label(format!("{}{}", whose(&params.shown.report, place), picture.next_tick));
    }
}

fn state(ui: &mut Ui, report: &Report, microscope: &mut Microscope) {
    ui.label(dim("• marks what the last tick changed.").small());
    let differing = report.findings.iter().find_map(|finding| match &finding.fault {
        Fault::Differs(difference) => difference.field.split('[').next(),
        _ => None,
    });
    for node in &report.state {
        branch(ui, node, 0, differing, microscope);
    }
    let sign = if microscope.shows_text_picture { '▾' } else { '▸' };
    microscope.shows_text_picture ^= row(ui, dim(format!("  {sign} as a text picture"))).clicked();
    if microscope.shows_text_picture {
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(&report.text_picture).monospace()).extend());
        });
    }
}

fn branch(
    ui: &mut Ui,
    node: &Node,
    depth: usize,
    differing: Option<&str>,
    microscope: &mut Microscope,
) {
    let is_in_its_row =
        node.is_open.is_none() && node.children.iter().any(|it| differing == Some(&it.path));
    let (mark, colour) = match (differing == Some(&node.path) || is_in_its_row, node.has_changed) {
        (true, _) => ('≠', palette::RED),
        (_, true) => ('•', palette::AMBER),
        _ => (' ', palette::TEXT),
    };
    let fold = node.is_open.map_or(' ', |is_open| if is_open { '▾' } else { '▸' });
    let line = format!("{mark} {}{fold} {}: {}", "  ".repeat(depth), node.name, node.value);
    if let (true, Some(is_open)) = (row(ui, tinted(line, colour)).clicked(), node.is_open) {
        microscope.branches.insert(node.path.clone(), !is_open);
    }
    if node.is_open == Some(true) {
        node.children.iter().for_each(|child| branch(ui, child, depth + 1, differing, microscope));
    }
}

fn row(ui: &mut Ui, text: RichText) -> egui::Response {
    ui.add(egui::Label::new(text.monospace()).truncate().sense(egui::Sense::click()))
}

/// Each law's sentence shows if there is `room`, if it is broken, or under the pointer.
fn laws(ui: &mut Ui, report: &Report, room: bool) {
    for &(law, says) in &report.laws {
        let broken = report.findings.iter().find_map(|finding| match &finding.fault {
            Fault::Law { name, detail, .. } if *name == law => Some(detail),
            _ => None,
        });
        let (sign, colour) =
            if broken.is_some() { ('✖', palette::RED) } else { ('✔', palette::GREEN) };
        ui.label(tinted(format!("{sign} {law}"), colour)).on_hover_text(says);
        match broken {
            Some(detail) => {
                ui.label(RichText::new(format!("This should hold: {says} But {detail}.")).small());
            }
            None if room => drop(ui.label(dim(says).small())),
            None => {}
        }
    }
}
