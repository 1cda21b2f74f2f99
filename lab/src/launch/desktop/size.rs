//! The window's size, when the command line gives none.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor};

pub(super) const USUAL: (u32, u32) = (1200, 720);
/// Room for the window's frame and the desktop's bars.
const MARGIN: Vec2 = Vec2::new(40.0, 100.0);

pub(super) fn fit_the_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
) {
    // Wayland names no primary monitor.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / window.scale_factor() - MARGIN;
    let size = window.size().min(room.max(Vec2::splat(320.0)));
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}
