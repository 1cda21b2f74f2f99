//! What the player's input means for one stage.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use session::Order;

use super::gestures::Gesture;
use super::keycodes::keycap;
use super::player_input::PlayerInput;
use super::stage::{DraggedBoard, Stage};

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Controls {
    stage: &'static Stage,
    place: &'static GlobalTransform,
    dragged: &'static mut DraggedBoard,
}

impl ControlsItem<'_, '_> {
    /// A game that does not listen still hears of releases, since a key may have gone down before.
    pub(crate) fn order_for(&mut self, input: &PlayerInput, listens: bool) -> Option<Order> {
        match *input {
            PlayerInput::KeyDown(key) if listens => keycap(key).map(Order::Press),
            PlayerInput::KeyUp(key) => keycap(key).map(Order::Release),
            PlayerInput::Pointer(Gesture::Lift, _) => self.dragged.0.take().map(|_| Order::Lift),
            PlayerInput::Pointer(gesture, in_world) if listens => self.pointed(gesture, in_world),
            PlayerInput::FocusLost => {
                self.dragged.0 = None;
                Some(Order::ReleaseAll)
            }
            _ => None,
        }
    }

    fn pointed(&mut self, gesture: Gesture, in_world: Vec2) -> Option<Order> {
        let at = self.place.affine().inverse().transform_point3(in_world.extend(0.0)).truncate();
        let boards = &self.stage.placements;
        let (board, order): (_, fn(_) -> _) = match (gesture, self.dragged.0) {
            (Gesture::Press, _) => {
                self.dragged.0 = boards.iter().position(|board| board.area().contains(at));
                (self.dragged.0, Order::Touch)
            }
            // A drag is reported wherever it goes, so that a line ends where it leaves its board.
            (_, Some(board)) => (Some(board), Order::Drag),
            (_, None) => (boards.iter().position(|board| board.slot.contains(at)), Order::Hover),
        };
        Some(order(boards.get(board?)?.to_canvas(at)))
    }
}
