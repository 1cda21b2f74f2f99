use std::time::Duration;

use bevy::prelude::*;

/// A game may ask for any period, and no clock can tick infinitely often.
const SHORTEST_PERIOD: Duration = Duration::from_millis(1);

/// One game's accumulator. With it, a game keeps its own period whatever the app's timestep is.
///
/// It starts as running. The frame that starts a clock has no ticks, since that frame's time passed
/// while the clock stood still.
#[derive(Component, Clone, Debug, Default)]
pub struct Clock {
    is_stopped: bool,
    ran_last_frame: bool,
    /// Time that has passed, and has not been used for a tick yet.
    unspent: Duration,
}

impl Clock {
    /// Whether ticks happen.
    pub fn is_running(&self) -> bool {
        !self.is_stopped
    }

    /// Starts or stops it. A stop also holds back the ticks that are left in this frame.
    pub fn set_running(&mut self, runs: bool) {
        if runs {
            self.is_stopped = false;
        } else {
            *self = Self { is_stopped: true, ..default() };
        }
    }

    /// How far it is from the last tick to the next, from 0 to 1. A stopped clock is at 1.
    pub fn progress(&self, period: Duration, time: &Time<Fixed>) -> f32 {
        let period = period.max(SHORTEST_PERIOD);
        let progress = (self.unspent + time.overstep()).div_duration_f32(period);
        if self.counts_time() { progress.min(1.0) } else { 1.0 }
    }

    pub(crate) fn counts_time(&self) -> bool {
        self.ran_last_frame
    }

    pub(crate) fn add_time(&mut self, time: Duration) {
        if self.counts_time() {
            self.unspent += time;
        }
    }

    /// Uses up one period, if that much time has passed.
    pub(crate) fn take_tick(&mut self, period: Duration) -> bool {
        let left = self.unspent.checked_sub(period.max(SHORTEST_PERIOD));
        left.inspect(|&left| self.unspent = left).is_some()
    }

    /// Call it once in each frame, after the ticks.
    pub(crate) fn end_frame(&mut self) {
        self.ran_last_frame = self.is_running();
    }
}
