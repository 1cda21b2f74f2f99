//! With the clock stopped, a frame is drawn only when something happens.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, egui};
use session::Run;

use crate::board::{GameBoard, Shown};
use crate::request::Requests;
use crate::workbench::Workbench;

/// An order takes a frame to be obeyed, and a panel's new size takes more to reach the board.
const FRAMES_TO_SETTLE: u32 = 4;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, use_the_current_time.before(TimeSystems));
    app.add_systems(Update, drop_unchanged_modifiers).add_systems(Last, sleep_when_still);
}

/// Left alone, Bevy dates each frame by the end of the one before. The press that wakes the lab would
/// then be dated before the sleep and its release after, and the two would not make a click.
fn use_the_current_time(mut time: ResMut<TimeUpdateStrategy>) {
    *time = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn sleep_when_still(
    (shown, requests): (Single<&Shown>, Res<Requests>),
    (board, workbench): (Option<Single<&GameBoard>>, Res<Workbench>),
    mut events: MessageReader<bevy::window::WindowEvent>,
    mut settings: ResMut<WinitSettings>,
    mut still_frames: Local<u32>,
) {
    let is_busy = events.read().count() > 0
        || shown.report.run == Run::Running
        || shown.report.is_jumping
        || board.is_some_and(|board| board.game.is_busy())
        || workbench.is_changed()
        || !requests.is_empty();
    *still_frames = if is_busy { 0 } else { still_frames.saturating_add(1) };
    let mode = if *still_frames < FRAMES_TO_SETTLE {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(LONGEST_SLEEP)
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// `bevy_egui` reports the modifier keys on every frame, and egui answers any report by asking for
/// another frame.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
        _ => true,
    });
}
