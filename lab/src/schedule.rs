//! The steps of a frame.

use bevy::prelude::*;

/// The steps that come before the ticks, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BeforeTicks {
    ReadInput,
    Obey,
    SwitchGame,
    SetClock,
}

/// After the ticks: asks the session for its frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Describe;

/// Last: saves the game outside the lab.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Save;

pub(crate) fn plugin(app: &mut App) {
    use BeforeTicks::{Obey, ReadInput, SetClock, SwitchGame};
    let in_order = (ReadInput, Obey, SwitchGame, SetClock).chain();
    app.configure_sets(
        RunFixedMainLoop,
        in_order.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
}
