//! A line of text to type in.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Response, TextEdit, Ui};

use super::style::at_least;

/// On a touch screen the page asks for the text, since a canvas brings up no keyboard.
pub(crate) fn show(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    width: f32,
    is_touch_screen: bool,
) -> Response {
    let size = at_least(ui, width, 26.0);
    if is_touch_screen {
        let button = ui.add_sized(size, egui::Button::new(text.as_str()).truncate());
        #[cfg(target_family = "wasm")]
        type_in_the_page(name, text, button.clicked());
        return button;
    }

    let id = Id::new(("text box", name));
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let had_focus = ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some();
    if has_focus {
        ui.data_mut(|data| data.insert_temp(id, true));
    }
    if has_focus && !had_focus {
        select_all(ui, id, text);
    }
    let field = ui.add_sized(size, TextEdit::singleline(text).id(id).margin(4));
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        ui.data_mut(|data| data.insert_temp(entered(), true));
    }
    field
}

/// Whether Enter has been pressed in a box, since this was last asked.
pub(crate) fn was_entered(ui: &Ui) -> bool {
    ui.data_mut(|data| data.remove_temp::<bool>(entered())).is_some()
}

fn entered() -> Id {
    Id::new("text box entered")
}

/// So that what is typed first takes the place of what was there.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let end = CCursor::new(text.chars().count());
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
    state.store(ui.ctx(), id);
}

#[cfg(target_family = "wasm")]
fn type_in_the_page(name: &str, text: &mut String, is_tapped: bool) {
    use crate::platform::page;
    if let Some(typed) = page::answer(name) {
        *text = typed;
    }
    if is_tapped {
        page::ask(name, text);
    }
}
