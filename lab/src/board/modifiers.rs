//! A key that is pressed with Ctrl, Cmd or Alt is a shortcut, and not a key of the game.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::input::ModifierKeysState;
use winit::event::WindowEvent::ModifiersChanged;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>().add_message::<RawWinitWindowEvent>();
    app.init_resource::<Modifiers>().add_systems(First, catch_up);
}

/// Which are down.
#[derive(Resource, Default)]
pub(crate) struct Modifiers {
    /// Ctrl or Cmd.
    pub(crate) control: bool,
    pub(crate) alt: bool,
}

impl Modifiers {
    /// Give it each of the window's events, in order.
    pub(crate) fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) if is_control(key) => {
                self.control = key.state.is_pressed();
            }
            WindowEvent::KeyboardInput(key) if is_alt(key) => self.alt = key.state.is_pressed(),
            WindowEvent::WindowFocused(focus) if !focus.focused => *self = Self::default(),
            WindowEvent::WindowOccluded(window) if window.occluded => *self = Self::default(),
            _ => {}
        }
    }
}

fn is_control(key: &KeyboardInput) -> bool {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    matches!(key.key_code, ControlLeft | ControlRight | SuperLeft | SuperRight)
}

fn is_alt(key: &KeyboardInput) -> bool {
    matches!(key.key_code, KeyCode::AltLeft | KeyCode::AltRight)
}

pub(crate) fn is_modifier(key: &KeyboardInput) -> bool {
    is_control(key)
        || is_alt(key)
        || matches!(key.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight)
}

/// A system shortcut, such as macOS's for a screenshot, can swallow the release of its own keys.
/// The window then only reports that the modifiers have changed, which Bevy passes over.
fn catch_up(
    mut reports: MessageReader<RawWinitWindowEvent>,
    mut events: MessageReader<WindowEvent>,
    mut modifiers: ResMut<Modifiers>,
    for_egui: Option<ResMut<ModifierKeysState>>,
) {
    // A release that did arrive is better, since it has its place among the other keys.
    let releases = events.read().filter(|event| {
        matches!(event, WindowEvent::KeyboardInput(key)
            if is_modifier(key) && !key.state.is_pressed())
    });
    let has_release = releases.count() > 0;
    let reported = reports.read().filter_map(|report| match report.event {
        ModifiersChanged(modifiers) => Some(modifiers.state()),
        _ => None,
    });
    let Some(down) = reported.last().filter(|_| !has_release) else { return };

    modifiers.control &= down.control_key() || down.super_key();
    modifiers.alt &= down.alt_key();
    if let Some(mut known) = for_egui {
        known.ctrl &= down.control_key();
        known.win &= down.super_key();
        known.shift &= down.shift_key();
        known.alt &= down.alt_key();
    }
}
