//! Build a tracker of your own design. It knows who has won, and also who can still win.
//!
//! The board has `size` rows and `size` columns, counted from 0, and `size` is from 1 to 100,000.
//! Choose the fields of `Tracker`, and add any types and functions that you like. Only what it
//! answers is judged.
//!
//! - `winner` is the player who has filled a row, a column or a diagonal.
//! - `can_win(player)` is true while some line has no mark of the other player.
//! - After `undo`, every answer is as it was before the last play that is still on the board. With
//!   no play on the board, `undo` does nothing.
//! - `play`, `undo`, `winner` and `can_win` each cost no more on a board of size 100,000 than on one
//!   of size 3. Only `new` may cost more, and a board of that size has too many cells to store.
//!
//! A play is always on an empty cell, and never comes after a win. One player may play twice in a
//! row. A player is `Player::X` or `Player::O`, and has `other()`.
//!
//! Check it with `cargo course check tictactoe-tracker/own-tracker`.

use tictactoe_tracker::Player;

pub struct Tracker {}

impl Tracker {
    pub fn new(size: usize) -> Tracker {
        todo!()
    }

    pub fn play(&mut self, player: Player, row: usize, column: usize) {
        todo!()
    }

    pub fn undo(&mut self) {
        todo!()
    }

    pub fn winner(&self) -> Option<Player> {
        todo!()
    }

    pub fn can_win(&self, player: Player) -> bool {
        todo!()
    }
}
