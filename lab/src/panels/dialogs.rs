//! Settings, Mistakes and Replays. Each ends by asking for a replay to be opened.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use session::{Opening, Shelf};

use super::style::{dim, enlarge_for_touch, heading, spaced};
use super::{PanelParams, bars, files, menu, settings};
use crate::request::Request;
use crate::screen::Dialog;

const WIDTH: f32 = 640.0;

/// What is being typed in the open dialog.
#[derive(Default)]
pub(crate) struct Drafts {
    settings: Option<settings::Draft>,
    files: files::Files,
}

pub(super) fn show(ui: &Ui, params: &mut PanelParams, drafts: &mut Drafts) {
    let Some(dialog) = params.screen.dialog else {
        *drafts = Drafts::default();
        return;
    };
    let window = ui.ctx().viewport_rect().size();
    let frame = egui::Frame::window(ui.style()).inner_margin(16).corner_radius(10);
    let modal = egui::Modal::new(egui::Id::new(dialog as u8)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH.min(window.x - 48.0).max(100.0));
        enlarge_for_touch(ui, &params.screen);
        ui.horizontal(|ui| {
            let close = params.screen.with_key("Close", "Esc");
            ui.label(RichText::new(format!("{dialog:?}")).size(24.0));
            if ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(close))
                .inner
                .clicked()
            {
                params.screen.set_dialog(None);
            }
        });
        bars::notice(ui, params);
        let height = (window.y - 170.0).max(60.0);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| match dialog {
                Dialog::Settings => settings::show(ui, params, &mut drafts.settings),
                Dialog::Mistakes => mistakes(ui, params),
                Dialog::Replays => {
                    files::show(ui, params, &mut drafts.files);
                    replays(ui, params);
                }
            },
        );
    });
    // The second half of a double click on the button that opened it lands on the backdrop.
    if modal.backdrop_response.clicked() && !modal.backdrop_response.double_clicked() {
        params.screen.set_dialog(None);
    }
}

fn mistakes(ui: &mut Ui, params: &mut PanelParams) {
    ui.label(dim("A mistake runs beside the correct game, on the same keys."));
    if params.shown.report.mistake.is_some() && ui.button("Play the correct game alone").clicked() {
        let same_setup = params.shown.report.setup.new_game(params.card().name);
        params.requests.push_back(Request::Open(same_setup));
    }
    for [name, does, tempting] in params.card().mistakes.clone() {
        ui.separator();
        let shortest = params.card().shortest_replay(name);
        ui.horizontal_wrapped(|ui| {
            if ui.button("Play").on_hover_text("With settings in which it can happen").clicked() {
                let opening = params.card().new_game(Some(name));
                params.requests.push_back(Request::Open(opening));
            }
            if let Some((file, text)) = shortest
                && ui.button("Watch").on_hover_text("Open its shortest replay").clicked()
            {
                params.requests.push_back(Request::Open(Opening::file(file, text)));
            }
            ui.label(heading(name));
        });
        ui.label(does);
        ui.label(dim(format!("Why it is tempting: {tempting}")).small());
    }
}

fn replays(ui: &mut Ui, params: &mut PanelParams) {
    shelf(ui, params);
    let files = params.card().replays.clone();
    let scenarios: Vec<_> = files
        .iter()
        .filter(|(name, _)| !name.starts_with("setup-") && !name.starts_with("mistake-"))
        .collect();
    if !scenarios.is_empty() {
        ui.separator();
        ui.label(heading(if params.card().folder.is_some() {
            "Your scenarios"
        } else {
            "From the lesson"
        }));
    }
    for &(name, text) in scenarios {
        ui.horizontal(|ui| {
            if ui.add(egui::Button::new(spaced(name)).min_size(egui::vec2(200.0, 0.0))).clicked() {
                params.requests.push_back(Request::Open(Opening::scenario(name, text)));
            }
            ui.add(egui::Label::new(dim(settings::about(ui, name, text)).small()).wrap());
        });
    }
}

fn shelf(ui: &mut Ui, params: &mut PanelParams) {
    if params.shelf.newest().is_none() {
        return;
    }
    ui.separator();
    ui.label(heading("Set aside"));
    let kept = format!(
        "Games that you left, or rewound and then played differently. The newest is first. Up to {} are kept, and then the shortest is removed.",
        Shelf::MOST_GAMES
    );
    ui.label(dim(kept).small());
    let mut to_save = None;
    for row in params.shelf.rows() {
        ui.horizontal_wrapped(|ui| {
            if ui.button(menu::describe(row.game)).on_hover_text("Return to it").clicked() {
                params.requests.push_back(Request::Open(row.game.opening()));
            }
            if ui.button("Save").clicked() {
                to_save = Some(row.game.text.clone());
            }
            ui.label(dim(row.details()).small());
        });
    }
    if let Some(text) = to_save {
        files::save_under_a_free_name(params, &text);
    }
}
