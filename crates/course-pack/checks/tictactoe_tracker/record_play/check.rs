//! `tictactoe-tracker/record-play`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::{TicTacToe, rules};

use crate::checks::tictactoe_tracker::cost;
use crate::checks::tictactoe_tracker::counters::{self, Counting};
use crate::checks::tictactoe_tracker::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/record-play",
    title: "Update the counters after a play",
    hints: &[
        "How many lines run through the middle of an edge? Through a corner? Through the centre?",
        "Start with `tracker.add(play.player, Line::Row(play.row));`. Every play has a column too.",
        "After the row and the column come two separate `if`s, one for each diagonal. The centre \
         is on both.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<TicTacToe>) {
    let record = swap(TicTacToe::default()).rules.record;
    counters::check(check, Counting::Record, [rules::record, record]);
    cost::check(check, record);
    check.games("Which lines run through the last mark?", &random_play(), swap);
}
