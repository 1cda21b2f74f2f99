//! Makes sure that each key reaches the panels with the modifiers that were down when it was pressed.

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::board::modifiers::is_modifier;

/// `bevy_egui` gives all the keys of a frame the modifiers of its end, so a quick Ctrl+V would type
/// a `v`. A modifier that follows another key therefore waits for the next frame.
///
/// The game is not delayed, since it reads `WindowEvent`.
pub(super) fn keep_their_modifiers(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<Vec<KeyboardInput>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    waiting.extend(seen.read(&keys).cloned());
    let is_too_soon = |pair: &[KeyboardInput]| !is_modifier(&pair[0]) && is_modifier(&pair[1]);
    let count = waiting.windows(2).position(is_too_soon).map_or(waiting.len(), |place| place + 1);
    keys.clear();
    keys.write_batch(waiting.drain(..count));
    seen.clear(&keys);
    if !waiting.is_empty() {
        redraws.write(RequestRedraw);
    }
}
