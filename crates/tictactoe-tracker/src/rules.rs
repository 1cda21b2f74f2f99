//! The game's rules. Each depends only on its arguments. `record` and `undo` change the tracker
//! that they are given, and the others change nothing. No rule costs more on a larger board.

use crate::{Line, Mode, Play, Tracker};

/// Whether a cell is on the diagonal from the top left corner to the bottom right.
pub fn on_diagonal(row: usize, column: usize) -> bool {
    row == column
}

/// Whether a cell is on the diagonal from the top right corner to the bottom left.
pub fn on_anti_diagonal(size: usize, row: usize, column: usize) -> bool {
    row + column == size - 1
}

/// Counts a play on every line that runs through its cell.
#[inline]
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

/// Leaves the counters as they were before `play` was recorded.
#[inline]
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

/// Whether the game continues. The win is asked about first, since the last cell can win.
pub fn mode(has_won: bool, is_full: bool) -> Mode {
    if has_won {
        Mode::Won
    } else if is_full {
        Mode::Drawn
    } else {
        Mode::Playing
    }
}

// `course new --from` leaves out the rest of this file.
pub use crate::rulebook::Rules;
