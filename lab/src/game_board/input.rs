//! Turns what the window reports into orders, one for one and in the same order.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use lesson_kit::keyboard::RESTART_KEY;
use session::{Order, Run};

use super::board::GameBoard;
use crate::gestures::{Gesture, Gestures};
use crate::keycodes::keycap;
use crate::modifiers::Modifiers;

#[derive(Default)]
pub(super) struct Pointer {
    in_world: Option<Vec2>,
    is_down: bool,
}

pub(super) fn record_wishes(
    mut events: MessageReader<WindowEvent>,
    mut boards: Query<(&mut GameBoard, &GlobalTransform)>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    mut modifiers: ResMut<Modifiers>,
    (mut gestures, mut pointer): (Local<Gestures>, Local<Pointer>),
) {
    let camera = cameras.iter().filter(|(it, _)| it.is_active).min_by_key(|(it, _)| it.order);
    for event in events.read() {
        modifiers.follow(event);
        let gesture = gestures.read(event);
        if let Some(((camera, place), position)) = camera.zip(gesture.and(gestures.at)) {
            pointer.in_world = camera.viewport_to_world_2d(place, position).ok();
        }
        for (mut board, place) in &mut boards {
            let pointed = gesture.and_then(|gesture| pointer.order(gesture, &board, place));
            let Some(order) = key_order(event, &modifiers).or(pointed) else { continue };
            // A key that went down while it listened must still come up.
            if board.listens || matches!(order, Order::Release(_) | Order::ReleaseAll | Order::Lift)
            {
                board.obey(order);
            }
            // Only a fresh game is a way on from a broken law, or from quitting.
            if board.listens
                && order == Order::Press(RESTART_KEY)
                && board.session().run() == Run::Frozen
            {
                board.obey(Order::FreezeOrRun);
            }
        }
        if let Some(button @ (Gesture::Press | Gesture::Lift)) = gesture {
            pointer.is_down = button == Gesture::Press;
        }
    }
}

fn key_order(event: &WindowEvent, modifiers: &Modifiers) -> Option<Order> {
    match event {
        WindowEvent::KeyboardInput(key) if !key.state.is_pressed() => {
            keycap(key.key_code).map(Order::Release)
        }
        WindowEvent::KeyboardInput(key) if !(key.repeat || modifiers.control || modifiers.alt) => {
            keycap(key.key_code).map(Order::Press)
        }
        // Keys that come up in another window are never reported to this one.
        WindowEvent::WindowFocused(focus) if !focus.focused => Some(Order::ReleaseAll),
        _ => None,
    }
}

impl Pointer {
    fn order(&self, gesture: Gesture, board: &GameBoard, place: &GlobalTransform) -> Option<Order> {
        let (layout, in_world) = board.layout.zip(self.in_world)?;
        let on_board = place.affine().inverse().transform_point3(in_world.extend(0.0)).truncate();
        let at = layout.on_canvas(on_board);
        match gesture {
            Gesture::Press => layout.area.contains(on_board).then_some(Order::Touch(at)),
            Gesture::Move if self.is_down => Some(Order::Drag(at)),
            Gesture::Move => Some(Order::Hover(at)),
            Gesture::Lift => Some(Order::Lift),
        }
    }
}
