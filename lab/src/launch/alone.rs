//! One game that fills a window, with no panels.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use session::{Order, Run};

use super::window;
use crate::clock::LONGEST_FRAME;
use crate::game_board::{GameBoard, GamePlugin};

/// Time for new sprites and their images to reach the screen.
const FRAMES_TO_SETTLE: u32 = 10;

pub(super) fn app(window: Window, board: GameBoard) -> App {
    let mut app = window::empty(window);
    app.insert_resource(Time::<Fixed>::from_duration(board.session().period()));
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.world_mut().spawn(board);
    app.add_plugins(GamePlugin).add_systems(PreUpdate, (fill_the_window, pause_on_space));
    app.add_systems(Last, sleep_when_still);
    app
}

fn fill_the_window(window: Single<&Window>, mut board: Single<&mut GameBoard>) {
    board.size = window.size();
}

fn pause_on_space(keys: Res<ButtonInput<KeyCode>>, mut board: Single<&mut GameBoard>) {
    if keys.any_just_pressed([KeyCode::Space, KeyCode::Pause]) {
        board.obey(Order::RunOrFreeze);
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
