//! Update the counters after a play.

use tictactoe_tracker::{Line, Play, Tracker};

/// Counts a play on every line that runs through its cell.
pub fn record(tracker: &mut Tracker, play: Play) {
    tracker.add(play.player, Line::Row(play.row));
    tracker.add(play.player, Line::Column(play.column));
    if play.on_diagonal {
        tracker.add(play.player, Line::Diagonal);
    }
    // No `else`: the centre is on both.
    if play.on_anti_diagonal {
        tracker.add(play.player, Line::AntiDiagonal);
    }
}
