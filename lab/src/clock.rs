//! Whether ticks happen, and how fast.

use std::time::Duration;

use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;
use session::Run;

use crate::schedule::BeforeTicks;

/// A longer frame counts as this long, so after a stall the game goes on instead of racing ahead.
pub(crate) const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// Speed runs from 2⁻³ to 2³.
const MOST_DOUBLINGS: i32 = 3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.add_systems(RunFixedMainLoop, apply_speed.in_set(BeforeTicks::SetClock));
    app.add_systems(
        RunFixedMainLoop,
        drop_stopped_time.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
    // Bevy clears old messages only after a fixed update, and a stopped clock may never have one.
    app.add_systems(Last, signal_message_update_system);
}

/// The lab's own switch. Pausing Bevy's time would not stop the ticks left in the current frame.
#[derive(Resource, Default)]
pub(crate) struct Clock {
    is_running: bool,
    has_run_since_last_frame: bool,
    doublings: i32,
}

impl Clock {
    /// The session says whether its game runs.
    pub(crate) fn follow(&mut self, run: Run) {
        self.is_running = run == Run::Running;
        self.has_run_since_last_frame &= self.is_running;
    }

    /// The frame that starts the clock has no ticks: its time passed while the clock stood still.
    pub(crate) fn allows_tick(&self) -> bool {
        self.has_run_since_last_frame
    }

    pub(crate) fn speed(&self) -> f64 {
        2f64.powi(self.doublings)
    }

    pub(crate) fn change_speed(&mut self, doublings: i32) {
        self.doublings = (self.doublings + doublings).clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS);
    }
}

fn apply_speed(clock: Res<Clock>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed_f64(clock.speed());
}

fn drop_stopped_time(mut clock: ResMut<Clock>, mut time: ResMut<Time<Fixed>>) {
    if !clock.allows_tick() {
        let leftover = time.overstep();
        time.discard_overstep(leftover);
    }
    clock.has_run_since_last_frame = clock.is_running;
}
