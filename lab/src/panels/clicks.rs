//! Makes sure that every click reaches its button, however slow the frames or the finger.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, egui};

/// How far a pointer may slip between press and release.
const MOST_CLICK_DRIFT: f32 = 14.0;

pub(super) fn allow_slow_clicks(context: &egui::Context) {
    context.options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = MOST_CLICK_DRIFT;
    });
}

pub(super) fn one_a_frame(
    mut input: Single<&mut EguiInput>,
    mut waiting: Local<DelayedClicks>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    input.events = waiting.for_this_frame(std::mem::take(&mut input.events));
    if !waiting.0.is_empty() {
        redraws.write(RequestRedraw);
    }
}

/// Within one frame, egui counts two clicks as one, and a slider misses a press that is over
/// already. So what follows a press or a release waits for the next frame.
#[derive(Default)]
pub(crate) struct DelayedClicks(Vec<egui::Event>);

impl DelayedClicks {
    pub(crate) fn for_this_frame(&mut self, new: Vec<egui::Event>) -> Vec<egui::Event> {
        self.0.extend(new);
        let is_button = |event: &egui::Event| matches!(event, egui::Event::PointerButton { .. });
        let count = self.0.iter().position(is_button).map_or(self.0.len(), |place| place + 1);
        self.0.drain(..count).collect()
    }
}
