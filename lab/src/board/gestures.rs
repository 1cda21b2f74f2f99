//! The mouse and the fingers, as one pointer.

use std::collections::BTreeSet;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gesture {
    Move,
    Press,
    Lift,
}

#[derive(Default)]
pub(crate) struct Gestures {
    /// Where in the window the pointer is.
    pub(crate) at: Option<Vec2>,
    fingers: BTreeSet<u64>,
    /// A second finger has come down. No finger is the pointer until all have lifted.
    is_pinching: bool,
}

impl Gestures {
    pub(crate) fn read(&mut self, event: &WindowEvent) -> Option<Gesture> {
        match event {
            WindowEvent::CursorMoved(cursor) => {
                self.at = Some(cursor.position);
                Some(Gesture::Move)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                Some(if click.state.is_pressed() { Gesture::Press } else { Gesture::Lift })
            }
            WindowEvent::TouchInput(touch) => self.touched(touch),
            // Their lifting may go to another window.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.fingers.clear();
                None
            }
            _ => None,
        }
    }

    fn touched(&mut self, touch: &TouchInput) -> Option<Gesture> {
        let gesture = match touch.phase {
            TouchPhase::Started => {
                self.fingers.insert(touch.id);
                self.is_pinching = self.fingers.len() > 1;
                if self.is_pinching {
                    return Some(Gesture::Lift);
                }
                Gesture::Press
            }
            TouchPhase::Moved => Gesture::Move,
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.fingers.remove(&touch.id);
                Gesture::Lift
            }
        };
        if self.is_pinching {
            return None;
        }
        self.at = Some(touch.position);
        Some(gesture)
    }
}
