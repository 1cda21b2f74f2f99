//! Each game's best score, which outlives its session and this program.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use session::Run;

use super::game_board::GameBoard;
use super::stage::Shown;
use crate::platform::best;

/// A score may rise on every tick.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub(super) struct BestScores {
    /// An app with no window, such as a test's, stores none.
    pub(super) are_stored: bool,
    /// By name: the score, and whether it has risen since it was stored.
    known: BTreeMap<String, (u64, bool)>,
    stored_at: Duration,
}

pub(super) fn keep(
    mut scores: ResMut<BestScores>,
    mut boards: Query<(&mut GameBoard, &Shown)>,
    time: Res<Time<Real>>,
) {
    for (mut board, shown) in &mut boards {
        if let Some(name) = &shown.report.best_score_name {
            board.best = scores.raise(name, board.best);
        }
    }
    // With no clock running, the app may sleep for good.
    let is_playing = boards.iter().any(|(board, _)| board.game.run() == Run::Running);
    if !is_playing || time.elapsed() > scores.stored_at + SHORTEST_PAUSE {
        scores.store();
        scores.stored_at = time.elapsed();
    }
}

impl BestScores {
    fn raise(&mut self, name: &str, score: u64) -> u64 {
        let stored = || (if self.are_stored { best::load(name) } else { 0 }, false);
        let known = self.known.entry(name.to_owned()).or_insert_with(stored);
        if score > known.0 {
            *known = (score, self.are_stored);
        }
        known.0
    }

    fn store(&mut self) {
        for (name, (score, has_risen)) in &mut self.known {
            if std::mem::take(has_risen) {
                best::store(name, *score);
            }
        }
    }
}

impl Drop for BestScores {
    fn drop(&mut self) {
        self.store();
    }
}
