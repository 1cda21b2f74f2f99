//! Everything that egui draws. Panels read the frame and write requests; none can reach a state.

mod bars;
mod board_words;
mod clicks;
mod cost;
mod dialogs;
mod exercise;
mod fates;
mod files;
mod key_lane;
mod keys;
mod menu;
mod microscope;
mod news;
mod params;
mod settings;
mod stack;
mod style;
mod text_box;
mod time_bar;

use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPreUpdateSet, EguiPrimaryContextPass};

#[cfg(test)]
pub(crate) use clicks::DelayedClicks;
pub(crate) use dialogs::Drafts;
pub(crate) use params::PanelParams;
#[cfg(target_family = "wasm")]
pub(crate) use style::spaced;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_panels);
    app.add_systems(First, keys::keep_their_modifiers);
    app.add_systems(PreUpdate, clicks::one_a_frame.after(EguiPreUpdateSet::ProcessInput));
}

fn draw_panels(
    mut contexts: EguiContexts,
    mut params: PanelParams,
    mut drafts: Local<Drafts>,
    mut is_styled: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *is_styled, true) {
        style::apply(context);
        clicks::allow_slow_clicks(context);
        return Ok(()); // the fonts arrive on the next pass
    }
    style::zoom_to_fit(context);
    let whole_window =
        UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    show(&mut Ui::new(context.clone(), "window".into(), whole_window), &mut params, &mut drafts);
    Ok(())
}

pub(crate) fn show(ui: &mut Ui, params: &mut PanelParams, drafts: &mut Drafts) {
    if params.screen.dialog.is_none() {
        leave_the_keys_to_the_game(ui);
    }
    if params.screen.game.is_none() {
        microscope::show(ui, params);
        return menu::show(ui, params);
    }
    bars::top(ui, params);
    bars::bottom(ui, params);
    microscope::show(ui, params);
    board_words::show(ui, params);
    board_words::leave_room(ui, params);
    dialogs::show(ui, params, drafts);
}

/// A widget with the focus would act on Space, Enter and the arrows. Tab can give it the focus within
/// the frame that brings those keys, so the keys are taken away as well.
fn leave_the_keys_to_the_game(ui: &Ui) {
    ui.memory_mut(|memory| memory.stop_text_input());
    ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
}
