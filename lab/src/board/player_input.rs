//! The one reader of the window's events. It keeps their order and their number, which
//! `ButtonInput` forgets within a frame.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::gestures::{Gesture, Gestures};
use super::modifiers::Modifiers;

#[derive(Message)]
pub(crate) enum PlayerInput {
    KeyDown(KeyCode),
    KeyRepeat(KeyCode),
    KeyUp(KeyCode),
    /// A key with Ctrl or Cmd: its letter, and its place on the keyboard.
    Shortcut(Key, KeyCode),
    /// The mouse or a finger, at this place in the world.
    Pointer(Gesture, Vec2),
    /// Keys that come up in another window are never reported to this one.
    FocusLost,
}

pub(super) fn read_window(
    mut events: MessageReader<WindowEvent>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    (mut modifiers, mut gestures): (ResMut<Modifiers>, Local<Gestures>),
    mut inputs: MessageWriter<PlayerInput>,
) {
    let camera = cameras.iter().filter(|(it, _)| it.is_active).min_by_key(|(it, _)| it.order);
    let in_world = |at| camera.and_then(|(it, place)| it.viewport_to_world_2d(place, at).ok());
    for event in events.read() {
        modifiers.follow(event);
        let pointed = gestures.read(event).zip(gestures.at.and_then(in_world));
        inputs.write_batch(match event {
            WindowEvent::KeyboardInput(key) => of_key(key, &modifiers),
            WindowEvent::WindowFocused(focus) if !focus.focused => Some(PlayerInput::FocusLost),
            WindowEvent::WindowOccluded(window) if window.occluded => Some(PlayerInput::FocusLost),
            _ => pointed.map(|(gesture, at)| PlayerInput::Pointer(gesture, at)),
        });
    }
}

fn of_key(key: &KeyboardInput, modifiers: &Modifiers) -> Option<PlayerInput> {
    Some(match (modifiers.control, key.repeat) {
        _ if !key.state.is_pressed() => PlayerInput::KeyUp(key.key_code),
        // It is the system's or the browser's shortcut, or types a sign of the user's language.
        _ if modifiers.alt => return None,
        (true, true) => return None,
        (true, false) => PlayerInput::Shortcut(key.logical_key.clone(), key.key_code),
        (false, true) => PlayerInput::KeyRepeat(key.key_code),
        (false, false) => PlayerInput::KeyDown(key.key_code),
    })
}
