//! Bring the counters up to date after a play.
//!
//! The tracker counts each player's marks on each line. `play` has just put a new mark on the
//! board. Raise that player's counter for every line that runs through it, and no others.
//!
//! - `tracker.add(player, line)` raises one counter by 1.
//! - A line is `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` or
//!   `Line::AntiDiagonal`.
//! - You have `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Your answer must cost no more on a board of size 1,000 than on one of size 3.
//!
//! Check it with `cargo course check tictactoe-tracker/record-play`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Counts a play on every line that runs through its cell.
pub fn record(tracker: &mut Tracker, play: Play) {
    todo!()
}
