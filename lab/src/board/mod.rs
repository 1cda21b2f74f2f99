//! The one path from a window's events to a game's orders, and from its canvas to sprites. The lab,
//! `lab::play` and anyone's own app all use it.

// From the window to orders.
mod controls;
mod gestures;
pub(crate) mod keycodes;
pub(crate) mod modifiers;
mod player_input;

// The two kinds of game that a board can show.
mod game_board;
mod model_view;

// From a frame to sprites.
pub(crate) mod captions;
mod lettering;
mod placement;
mod sprites;
mod stage;
mod stamps;

mod plugin;
pub(crate) mod timestep;

pub(crate) use {
    controls::Controls,
    game_board::Host,
    gestures::Gesture,
    player_input::PlayerInput,
    stage::{Room, Shown},
};
pub use {
    game_board::GameBoard,
    model_view::{ModelView, ViewPlugin},
    placement::Placement,
    plugin::GamePlugin,
    stage::Stage,
};
#[cfg(test)]
pub(crate) use {sprites::StageSprite, stage::Footer};
