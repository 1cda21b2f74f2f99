//! Remove a play from the counters.

use tictactoe_tracker::{Line, Play, Tracker};

/// Leaves the counters as they were before `play` was recorded.
pub fn undo(tracker: &mut Tracker, play: Play) {
    tracker.remove(play.player, Line::Row(play.row));
    tracker.remove(play.player, Line::Column(play.column));
    if play.on_diagonal {
        tracker.remove(play.player, Line::Diagonal);
    }
    if play.on_anti_diagonal {
        tracker.remove(play.player, Line::AntiDiagonal);
    }
}
