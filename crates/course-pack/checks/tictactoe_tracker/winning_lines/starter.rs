//! List every line that a play has won on, from the counters alone.
//!
//! `play` has just been recorded, and nobody had won before it. Return the lines that its player
//! now fills, in this order: row, column, diagonal, anti-diagonal. Usually there are none.
//!
//! - `tracker.count(player, line)` is how many marks that player has on that line.
//! - `tracker.size()` is the number of cells in a line.
//! - A line is `Line::Row(number)`, `Line::Column(number)`, `Line::Diagonal` or
//!   `Line::AntiDiagonal`.
//! - You have `play.player`, `play.row` and `play.column`, and two `bool`s: `play.on_diagonal` and
//!   `play.on_anti_diagonal`.
//!
//! Your answer must cost no more on a board of size 1,000 than on one of size 3.
//!
//! Check it with `cargo course check tictactoe-tracker/winning-lines`.

use tictactoe_tracker::{Line, Play, Tracker};

/// Every line that `play`, just recorded, has filled.
pub fn winning_lines(tracker: &Tracker, play: Play) -> Vec<Line> {
    todo!()
}
