//! Sends [`Played::SoFar`] as play goes on, though seldom enough not to slow it.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use session::Run;

use crate::board::{GameBoard, Shown};
use crate::schedule::Save;
use crate::shelf::Played;

const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
/// While the clock runs, the pause between saves is at least this many times as long as a save.
const PAUSE_TO_SAVE: u32 = 50;

/// Only for whoever saves games outside the lab.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>().add_systems(Last, rest_after_saving.after(Save));
    app.add_systems(Last, save.before(Save));
}

/// A game starts with a new one. So a resumed game, which is known by its text, is sent unchanged.
#[derive(Resource, Default)]
pub(crate) struct Autosave {
    saved: Option<(u64, Run)>,
    started: Option<Instant>,
    next: Option<Instant>,
}

fn save(
    (mut board, shown): (Single<&mut GameBoard>, Single<&Shown>),
    exits: Res<Messages<AppExit>>,
    mut autosave: ResMut<Autosave>,
    mut played: MessageWriter<Played>,
) {
    let version = Some((board.game.revision(), board.game.run()));
    let is_due = autosave.next.is_none_or(|next| Instant::now() >= next);
    // A lab whose clock has stopped may sleep for good.
    let is_last_chance =
        !exits.is_empty() || !(board.clock.counts_time() || shown.report.is_jumping);
    if autosave.saved != version && (is_due || is_last_chance) {
        (autosave.saved, autosave.started) = (version, Some(Instant::now()));
        played.write(Played::SoFar(board.game.saved()));
    }
}

fn rest_after_saving(mut autosave: ResMut<Autosave>) {
    if let Some(started) = autosave.started.take() {
        let pause = SHORTEST_PAUSE.max(started.elapsed() * PAUSE_TO_SAVE);
        autosave.next = Some(Instant::now() + pause);
    }
}
