//! Remove a play from the counters.
//!
//! `play` is the last play that was recorded, and the game has just removed its mark from the
//! board. After the call, the tracker must be exactly as it was before that play.
//!
//! The board's size is from 1 to 500,000. Your answer must cost no more on the largest board than
//! on one of size 3.
//!
//! You have:
//!
//! - `tracker.remove(player, line)`, which decreases one counter by 1.
//! - `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` and `Line::AntiDiagonal`.
//! - `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Check it with `cargo course check tictactoe-tracker/undo`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Leaves the counters as they were before `play` was recorded.
pub fn undo(tracker: &mut Tracker, play: Play) {
    todo!()
}
