//! Lets another thread wake a lab that sleeps.

use std::sync::OnceLock;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub(super) fn install(app: &App) {
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
}

pub(super) fn wake() {
    EVENT_LOOP.get().and_then(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp).ok());
}

pub(super) fn wake_and_quit() {
    TerminalCtrlCHandlerPlugin::gracefully_exit();
    wake();
}
