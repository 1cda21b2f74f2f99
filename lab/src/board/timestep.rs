//! For an app that is all one board: Bevy's fixed timestep is the game's period, so that each tick
//! comes exactly on time.

use std::time::Duration;

use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;

use super::game_board::GameBoard;
use crate::model::GameSystems;

/// A longer frame counts as this long, so after a stall the game goes on instead of racing ahead.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    let set_timestep = set_timestep.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
    app.add_systems(RunFixedMainLoop, set_timestep.after(GameSystems::Wish));
    app.add_systems(Update, drop_stopped_time);
    // Bevy clears old messages only after a fixed update, and a stopped clock may never have one.
    app.add_systems(Last, signal_message_update_system);
}

fn set_timestep(board: Single<&GameBoard>, mut time: ResMut<Time<Fixed>>) {
    time.set_timestep(board.game.period());
}

fn drop_stopped_time(board: Single<&GameBoard>, mut time: ResMut<Time<Fixed>>) {
    if !board.clock.counts_time() {
        let leftover = time.overstep();
        time.discard_overstep(leftover);
    }
}
