//! What it costs to ask "has anyone won?"

use lesson_kit::{Cost, Way};
use state_core::{Game, work};

use crate::{Key, State, TicTacToe, Tracker, rules, scan};

pub(super) fn all() -> Vec<Cost<TicTacToe>> {
    vec![Cost {
        job: "Did the last move win?",
        size_is: "board size",
        work_is: "cells or counters touched",
        sizes: &[3, 10, 100, 1000],
        sample: race,
        size_of: |game, _| game.config.size,
        ways: vec![Way { name: "scan", work: by_scan }, Way { name: "tracker", work: by_tracker }],
    }]
}

fn by_scan(_: &TicTacToe, state: &State) -> u64 {
    work::count(|| scan::winner(&state.board)).1.total()
}

/// Keeping the counters current is part of the cost, so the last play is recorded again.
fn by_tracker(game: &TicTacToe, state: &State) -> u64 {
    let Some(&play) = state.plays.last() else { return 0 };
    let mut tracker = Tracker::new(game.config.size);
    let job = || {
        rules::record(&mut tracker, play);
        rules::winning_lines(&tracker, play)
    };
    work::count(job).1.total()
}

/// A game on a board of `size` (3 or more) in which x and o have raced along the two top rows, and
/// each needs one more cell.
pub fn race(size: usize) -> (TicTacToe, State) {
    let game = TicTacToe::new(size);
    let mut state = game.start();
    for column in 0..size.saturating_sub(1) {
        game.answer(&mut state, Key::Mark { row: 0, column });
        game.answer(&mut state, Key::Mark { row: 1, column });
    }
    (game, state)
}
