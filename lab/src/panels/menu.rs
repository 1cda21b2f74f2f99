//! The lessons, in course order.

use bevy_egui::egui::{self, RichText, Sense, Stroke, Ui, UiBuilder};
use session::{Card, SavedGame};

use super::style::{dim, tinted};
use super::{PanelParams, bars};
use crate::palette::{self, ink};
use crate::request::Request;
use crate::screen::Choice;

const WIDTH: f32 = 720.0;
const ADVICE: &str = if cfg!(target_family = "wasm") {
    "Your own code runs only in the desktop lab."
} else {
    "Drop a replay file here to open it. Ctrl+Q quits."
};

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let column = room.shrink2(egui::vec2(((room.width() - WIDTH) / 2.0).max(12.0), 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            let height = if params.shelf.newest().is_none() { 640.0 } else { 680.0 };
            ui.add_space(((room.height() - height) / 2.0).max(8.0));
            ui.label(RichText::new("State over time").size(40.0));
            ui.label(dim("A key records a wish. The tick decides, then changes. The picture is drawn from the state."));
            bars::notice(ui, params);
            ui.add_space(12.0);
            lessons(ui, params);
            ui.add_space(8.0);
            let how = match params.screen.is_touch_screen {
                true => "Tap a lesson.",
                false => "Click a lesson, press its number, or use ↑ ↓ and Enter.",
            };
            ui.label(dim(format!("{how} {ADVICE}")).small());
        });
    });
}

fn lessons(ui: &mut Ui, params: &mut PanelParams) {
    let chosen = params.screen.chosen;
    let chosen_before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), chosen));
    for choice in Choice::all(&params.catalog, &params.shelf) {
        let response = line(ui, choice == chosen, |ui| match choice {
            Choice::Resume => params.shelf.newest().into_iter().for_each(|game| resume(ui, game)),
            Choice::Lesson(place) => {
                lesson(ui, &params.catalog.cards[place], params.catalog.number_of(place));
            }
        });
        // Only when the keys have moved the choice, so as not to fight the wheel.
        if choice == chosen && chosen != chosen_before && !response.hovered() {
            response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        }
        if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
            params.screen.chosen = choice;
        }
        if response.clicked() {
            params
                .requests
                .extend(choice.opening(&params.catalog, &params.shelf).map(Request::Open));
        }
        ui.add_space(2.0);
    }
}

fn line(ui: &mut Ui, is_chosen: bool, contents: impl FnOnce(&mut Ui)) -> egui::Response {
    let edge = if is_chosen { palette::GREEN } else { palette::FLOOR };
    let frame = egui::Frame::new().fill(ink(palette::FLOOR)).stroke(Stroke::new(2.0, ink(edge)));
    let frame = frame.corner_radius(10).inner_margin(egui::Margin::symmetric(18, 4));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    shown.response.interact(Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn resume(ui: &mut Ui, game: &SavedGame) {
    ui.label(tinted(format!("⏵  Resume {}", describe(game)), palette::AMBER).size(22.0));
}

pub(super) fn describe(game: &SavedGame) -> String {
    format!("{}, {} {}", game.title, game.ticks, if game.ticks == 1 { "tick" } else { "ticks" })
}

fn lesson(ui: &mut Ui, card: &Card, number: usize) {
    ui.horizontal_top(|ui| {
        ui.label(tinted(number.to_string(), palette::GREEN).size(36.0));
        ui.add_space(8.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(card.title).size(22.0));
            ui.label(dim(card.about));
            if !card.own_exercises.is_empty() {
                let own = format!("With your code: {}", card.own_exercises.join(", "));
                ui.label(tinted(own, palette::AMBER));
            }
        });
    });
}
