//! List every line that a play has won on, from the counters alone.

use tictactoe_tracker::{Line, Play, Tracker};

/// Every line that `play`, just recorded, has filled.
pub fn winning_lines(tracker: &Tracker, play: Play) -> Vec<Line> {
    // Nobody had won before this play, so no line that misses its cell can be full.
    let mut lines = Vec::new();
    let mut keep_if_full = |line| {
        if tracker.count(play.player, line) == tracker.size() {
            lines.push(line);
        }
    };
    keep_if_full(Line::Row(play.row));
    keep_if_full(Line::Column(play.column));
    keep_if_full(Line::Diagonal);
    keep_if_full(Line::AntiDiagonal);
    lines
}
