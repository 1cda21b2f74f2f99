//! Take a play back out of the counters.
//!
//! `play` is the last play that was recorded, and the game has just rubbed its mark off the board.
//! Leave the tracker exactly as it was before that play.
//!
//! - `tracker.remove(player, line)` lowers one counter by 1.
//! - A line is `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` or
//!   `Line::AntiDiagonal`.
//! - You have `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Your answer must cost no more on a board of size 1,000 than on one of size 3.
//!
//! Check it with `cargo course check tictactoe-tracker/undo`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Leaves the counters as they were before `play` was recorded.
pub fn undo(tracker: &mut Tracker, play: Play) {
    todo!()
}
