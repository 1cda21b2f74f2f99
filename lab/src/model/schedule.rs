//! Where the three steps of a game run in Bevy's frame.

use bevy::prelude::*;

/// The steps of every game. Put your own systems in them, or order yours around them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Keys become wishes. In `RunFixedMainLoop` it runs once a frame, before that frame's ticks.
    /// In `FixedUpdate` it runs on each fixed step, before [`Tick`](Self::Tick).
    Wish,
    /// In `FixedUpdate`: each game whose period has passed decides, and then changes.
    Tick,
    /// In `Update`: the picture is drawn from the state.
    Draw,
}

/// Every plugin that uses the sets calls this, since an app may have any of them.
pub(crate) fn configure_sets(app: &mut App) {
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    app.configure_sets(RunFixedMainLoop, GameSystems::Wish.in_set(before_ticks));
    app.configure_sets(FixedUpdate, (GameSystems::Wish, GameSystems::Tick).chain());
}
