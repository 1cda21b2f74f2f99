//! `--frame-rate`.

use std::time::Duration;

use bevy::prelude::*;

const EVERY: Duration = Duration::from_secs(5);

pub(super) fn print(time: Res<Time<Real>>, mut counted: Local<(u32, Duration)>) {
    let (frames, elapsed) = (counted.0 + 1, counted.1 + time.delta());
    *counted = (frames, elapsed);
    if elapsed >= EVERY {
        println!("{:.1} frames a second", f64::from(frames) / elapsed.as_secs_f64());
        *counted = default();
    }
}
