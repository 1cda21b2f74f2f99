//! Update the counters after a play.
//!
//! The tracker counts each player's marks on each line. `play` has just put a new mark on the
//! board, and the tracker has not counted it yet. After the call, every counter must match the
//! board again.
//!
//! The board's size is from 1 to 500,000. Your answer must cost no more on the largest board than
//! on one of size 3.
//!
//! You have:
//!
//! - `tracker.add(player, line)`, which increases one counter by 1.
//! - `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` and `Line::AntiDiagonal`.
//! - `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Check it with `cargo course check tictactoe-tracker/record-play`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Counts a play on every line that runs through its cell.
pub fn record(tracker: &mut Tracker, play: Play) {
    todo!()
}
