//! The steps that the lab adds to a board's frame.

use bevy::prelude::*;

use crate::model::GameSystems;

/// The parts of [`GameSystems::Wish`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BeforeTicks {
    ReadInput,
    Obey,
    SwitchGame,
}

/// Last: saves the game outside the lab.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Save;

pub(crate) fn plugin(app: &mut App) {
    use BeforeTicks::{Obey, ReadInput, SwitchGame};
    let in_order = (ReadInput, Obey, SwitchGame).chain();
    app.configure_sets(RunFixedMainLoop, in_order.in_set(GameSystems::Wish));
}
