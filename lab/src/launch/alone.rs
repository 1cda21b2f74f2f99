//! One game that fills a window, with no panels.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use session::Run;

use super::window;
use crate::board::captions::Device;
use crate::board::{GameBoard, GamePlugin, Host, timestep};

/// Time for new sprites and their images to reach the screen.
const FRAMES_TO_SETTLE: u32 = 10;

pub(super) fn app(window: Window, mut board: GameBoard, device: Device) -> App {
    let mut app = window::empty(window);
    app.add_plugins((GamePlugin, timestep::plugin)).add_systems(PreUpdate, fill_the_window);
    board.host = Host::Play(device);
    app.world_mut().spawn(board);
    app.add_systems(Last, sleep_when_still);
    app
}

fn fill_the_window(window: Single<&Window>, mut board: Single<&mut GameBoard>) {
    board.size = window.size();
}

fn sleep_when_still(
    board: Single<&GameBoard>,
    mut events: MessageReader<WindowEvent>,
    mut settings: ResMut<WinitSettings>,
    mut still_frames: Local<u32>,
) {
    let is_busy = events.read().count() > 0 || board.session().run() == Run::Running;
    *still_frames = if is_busy { 0 } else { still_frames.saturating_add(1) };
    // It still wakes now and then, to hear Ctrl+C.
    let asleep = UpdateMode::reactive_low_power(Duration::from_millis(500));
    let mode = if *still_frames < FRAMES_TO_SETTLE { UpdateMode::Continuous } else { asleep };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
