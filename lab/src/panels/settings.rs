//! Edits any game's config. The result goes through the replay reader, so it is checked like a file.

use bevy_egui::egui::{self, Ui};
use lesson_kit::{Document, text};
use serde_json::{Map, Number, Value};
use session::{Opening, Setup};

use super::style::{dim, heading, spaced};
use super::{PanelParams, text_box};
use crate::request::Request;
use crate::screen::Notice;

/// A list that prints longer than this is changed by choosing a set-up, not by typing.
const LONGEST_TYPED_LIST: usize = 200;

/// The settings as they are being edited.
pub(super) struct Draft {
    fields: Vec<Field>,
    keeps_start: bool,
}

struct Field {
    name: String,
    value: Value,
    /// What is in its box, if it is a number or a short list.
    typed: Option<String>,
}

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams, draft: &mut Option<Draft>) {
    setups(ui, params);
    let (name, choices, setup) =
        (params.card().name, params.card().choices.clone(), &params.shown.report.setup);
    let draft = draft.get_or_insert_with(|| Draft {
        fields: setup.config.iter().map(Field::new).collect(),
        keeps_start: true,
    });

    egui::Grid::new("config").spacing([24.0, 6.0]).show(ui, |ui| {
        for field in &mut draft.fields {
            ui.label(spaced(&field.name));
            let words = choices.iter().find(|(name, _)| *name == field.name);
            let words = words.map_or(&[][..], |(_, words)| words);
            ui.horizontal(|ui| field.edit(ui, words, params.screen.is_touch_screen));
            ui.end_row();
        }
    });
    if !setup.start.is_empty() {
        ui.checkbox(&mut draft.keeps_start, "Keep the position that this game started from");
    }
    ui.add_space(6.0);
    let restarts = ui.add(egui::Button::new("Restart with these settings").selected(true));
    if restarts.clicked() || text_box::was_entered(ui) {
        let start = if draft.keeps_start { setup.start.clone() } else { Map::new() };
        match draft.fields.iter().map(Field::read).collect() {
            Ok(config) => restart(params, Setup { config, start }.new_game(name)),
            Err(error) => params.screen.notice = Some(Notice::Failed(error)),
        }
    }
}

impl Field {
    fn new((name, value): (&String, &Value)) -> Self {
        let is_typed = value.is_number() || value.is_array();
        let typed = is_typed.then(|| value.to_string().replace(',', ", "));
        let typed = typed.filter(|text| text.len() <= LONGEST_TYPED_LIST);
        Self { name: name.clone(), value: value.clone(), typed }
    }

    fn edit(&mut self, ui: &mut Ui, words: &[&str], is_touch_screen: bool) {
        match (&mut self.value, &mut self.typed) {
            (value, Some(text)) => {
                let widest = if value.is_array() { 440.0 } else { 120.0 };
                let width = (ui.ctx().viewport_rect().width() - 220.0).clamp(80.0, widest);
                text_box::show(ui, &spaced(&self.name), text, width, is_touch_screen);
            }
            (Value::Bool(is_on), _) => drop(ui.checkbox(is_on, if *is_on { "on" } else { "off" })),
            (Value::String(chosen), _) => {
                words.iter().for_each(|&word| drop(ui.radio_value(chosen, word.to_owned(), word)));
            }
            (Value::Array(items), _) => drop(ui.label(dim(format!("{} of them", items.len())))),
            (value, _) => drop(ui.label(dim(text::abridged(&value.to_string(), 40)))),
        }
    }

    fn read(&self) -> Result<(String, Value), String> {
        let Some(typed) = self.typed.as_deref().map(str::trim) else {
            return Ok((self.name.clone(), self.value.clone()));
        };
        let (value, wanted) = if self.value.is_array() {
            let list = serde_json::from_str(typed).ok().map(Value::Array);
            (list, "a list, such as [1, 2] or [[1, 2], [3, 4]]")
        } else if self.value.is_f64() {
            let number = typed.parse().ok().and_then(Number::from_f64);
            (number.map(Value::Number), "a number, such as 12 or 0.5")
        } else {
            let number = typed.parse().ok().and_then(Number::from_i128);
            (number.map(Value::Number), "a whole number")
        };
        value.map(|value| (self.name.clone(), value)).ok_or_else(|| match typed {
            "" => format!("`{}` is empty. It must be {wanted}", self.name),
            _ => format!("`{}` must be {wanted}, not `{}`", self.name, text::abridged(typed, 30)),
        })
    }
}

/// The lesson's levels and patterns.
fn setups(ui: &mut Ui, params: &mut PanelParams) {
    let files = params.card().replays.iter();
    let setups: Vec<_> =
        files.filter_map(|&(file, text)| Some((file.strip_prefix("setup-")?, text))).collect();
    if setups.is_empty() {
        return;
    }
    ui.label(heading("Ready-made"));
    ui.horizontal_wrapped(|ui| {
        for (name, text) in setups {
            if ui.button(spaced(name)).on_hover_text(about(ui, name, text)).clicked() {
                restart(params, Opening::file(name, text));
            }
        }
    });
    ui.separator();
}

/// A mistake that is being studied stays in.
fn restart(params: &mut PanelParams, opening: Opening) {
    params.requests.push_back(Request::Open(opening.with_mistake(params.shown.report.mistake)));
}

/// What a shipped file says that it shows. It is read once, and then remembered by its text's address.
pub(super) fn about(ui: &Ui, name: &str, text: &'static str) -> String {
    let read = || Document::parse(text).map(|file| file.about().to_owned()).unwrap_or_default();
    ui.data_mut(|data| {
        data.get_temp_mut_or_insert_with(egui::Id::new((name, text.as_ptr() as usize)), read)
            .clone()
    })
}
