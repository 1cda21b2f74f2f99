//! What the player's input means for one stage.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use lesson_kit::view::Keycap;
use session::{Action, Order};

use super::gestures::Gesture;
use super::player_input::PlayerInput;
use super::stage::{DraggedBoard, Shown, Stage};
use crate::seed;

/// Bevy names its keys as a browser does.
pub(crate) fn keycap(key: KeyCode) -> Option<Keycap> {
    Keycap::from_code(&format!("{key:?}"))
}

/// What the key does if the game has no use for it.
pub(crate) fn action_of(key: KeyCode, shown: &Shown) -> Option<Action> {
    Action::of(&format!("{key:?}"), &shown.report.bound)
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Controls {
    stage: &'static Stage,
    pub(super) shown: &'static Shown,
    place: &'static GlobalTransform,
    dragged: &'static mut DraggedBoard,
}

impl ControlsItem<'_, '_> {
    /// A game that does not listen still hears of releases, since a key may have gone down before.
    pub(crate) fn order_for(&mut self, input: &PlayerInput, listens: bool) -> Option<Order> {
        match *input {
            PlayerInput::KeyDown(key) if listens => match action_of(key, self.shown) {
                Some(Action::Restart) => Some(Order::Restart(seed::fresh())),
                _ => keycap(key).map(Order::Press),
            },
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
