//! `tictactoe-tracker/undo`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::{TicTacToe, rules};

use crate::checks::tictactoe_tracker::cost;
use crate::checks::tictactoe_tracker::counters::{self, Counting};
use crate::checks::tictactoe_tracker::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/undo",
    title: "Remove a play from the counters",
    hints: &[
        "Which counters rose when this play was recorded? Only those may fall.",
        "Call `tracker.remove` for the play's row and column, then for each diagonal that the play \
         is on. The centre is on both.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<TicTacToe>) {
    let undo = swap(TicTacToe::default()).rules.undo;
    counters::check(check, Counting::Undo, [rules::undo, undo]);
    cost::check(check, undo);
    check.games("Which lines ran through the mark that was undone?", &random_play(), swap);
}
