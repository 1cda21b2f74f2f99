//! The one path from a window's events to a game's orders, and from its canvas to the screen. The
//! lab, `lab::play` and anyone's own app all use it.

// From the window to orders.
mod controls;
mod gestures;
pub(crate) mod modifiers;
mod player_input;

// The two kinds of game that a board can show.
mod game_board;
mod model_view;

// From a frame to the screen and the speaker.
mod files;
mod painter;
mod placement;
mod sound;
mod stage;

mod best_scores;
mod plugin;
pub(crate) mod timestep;

pub(crate) use {
    controls::{Controls, action_of, keycap},
    files::GameFiles,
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
    sound::Muted,
    stage::Stage,
};
#[cfg(test)]
pub(crate) use {sound::Speaker, stage::Footer};
