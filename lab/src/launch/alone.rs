//! One game that fills a window, with no panels.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowMode};
use bevy::winit::{UpdateMode, WinitSettings};
use session::Run;
use session::captions::Device;

use super::window;
use crate::board::{GameBoard, GamePlugin, Host, PlayerInput, timestep};

/// Time for new meshes and their images to reach the screen.
const FRAMES_TO_SETTLE: u32 = 10;

pub(super) fn app(window: Window, mut board: GameBoard, device: Device) -> App {
    let mut app = window::empty(window);
    app.add_plugins((GamePlugin, timestep::plugin)).add_systems(PreUpdate, fill_the_window);
    board.host = Host::Play(device);
    app.world_mut().spawn(board);
    app.add_systems(Last, sleep_when_still);
    // A browser does this itself.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Update, switch_fullscreen);
    }
    app
}

fn fill_the_window(window: Single<&Window>, mut board: Single<&mut GameBoard>) {
    board.size = window.size();
}

fn switch_fullscreen(mut inputs: MessageReader<PlayerInput>, mut window: Single<&mut Window>) {
    for _ in inputs.read().filter(|input| matches!(input, PlayerInput::KeyDown(KeyCode::F11))) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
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
