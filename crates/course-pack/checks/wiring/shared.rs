//! A Bevy app with no window, whose frames last exactly as long as a check says.
#![cfg(feature = "bevy")]

use std::time::Duration;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use snake::{Config, Snake};
use wiring::Model;

/// The student's function.
pub(super) type Wiring = fn(&mut App);

/// The most usual comes first.
pub(super) const FRAME_RATES: [u32; 3] = [60, 10, 240];

/// No tick of these falls on the end of a frame, where two right answers could round differently.
pub(super) const SLOW: Duration = Duration::from_micros(153_100);
pub(super) const QUICK: Duration = Duration::from_micros(37_300);

/// A snake that grows quickly, on a board with no walls.
pub(super) fn model(period: Duration) -> Model {
    let config =
        Config { width: 8, height: 5, wrap: true, growth: 2, seed: 3, ..Config::default() };
    Model::new(Snake { config, ..Snake::default() }, period)
}

/// Its first frame, in which no time passes, is still to come.
pub(super) fn app(frames_a_second: u32, period: Duration, wiring: Wiring) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame(frames_a_second)));
    app.insert_resource(model(period));
    wiring(&mut app);
    app.finish();
    app.cleanup();
    app
}

pub(super) fn frame(frames_a_second: u32) -> Duration {
    Duration::from_secs(1) / frames_a_second
}
