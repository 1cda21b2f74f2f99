//! List every line that a play has won on, from the counters alone.
//!
//! `play` has just been recorded, and nobody had won before it. Return exactly the lines that its
//! player now fills, once each, in this order: row, column, diagonal, anti-diagonal. Usually there
//! are none.
//!
//! The board's size is from 1 to 500,000. Your answer must cost no more on the largest board than
//! on one of size 3.
//!
//! You have:
//!
//! - `tracker.count(player, line)`, the number of marks that this player has on this line.
//! - `tracker.size()`, the number of cells in a line.
//! - `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` and `Line::AntiDiagonal`.
//! - `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Check it with `cargo course check tictactoe-tracker/winning-lines`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Every line that `play`, just recorded, has filled.
pub fn winning_lines(tracker: &Tracker, play: Play) -> Vec<Line> {
    todo!()
}
