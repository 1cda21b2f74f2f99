//! Build all of Snake, from nothing. The design is yours.
//!
//! Write a type that implements `Game`, with `type Key = Direction;`. Design its `State` and its
//! `Decision`, and give each `#[derive(Clone, Debug, PartialEq)]`. `Wishes` is a `Latest`, a `Queue`
//! or a `Held`. Use anything in `state_core`, and nothing in `snake`. The lesson lists what you
//! need, under "Parts for a game of your own". Only the picture is judged.
//!
//! The board has from 3 to 100 columns and from 1 to 100 rows. `meals` may be empty. Its cells are
//! on the board, and one may be in it twice.
//!
//! - The picture is the board, with a newline after each row: `@` is the head, `o` the rest of the
//!   snake, `*` the food and `.` nothing. After a crash it has one more line, `game over`.
//! - The snake starts in row 0, in columns 2 (the head), 1 and 0. It is moving right.
//! - On each tick it moves one cell. If that cell is the food, the tail stays where it is.
//! - A move off the board, or onto a cell where the snake will still be, is a crash. The snake does
//!   not move on that tick, or ever again. Nothing else ends the game, not even a full board.
//! - At the start and after each meal, the food is the next cell of `meals` that is not under the
//!   snake. Cells that are passed over are never used. When `meals` has no more, there is no food.
//! - Presses wait in order. If 4 are waiting, a new one is dropped. Releases mean nothing.
//! - A tick obeys the oldest press that is a turn, and throws away those before it. Straight ahead
//!   and straight back are not turns.
//!
//! `laws` may return an empty list. Any laws that you give are checked too, and help you find bugs.
//!
//! Check it with `cargo course check snake/own-snake`.

use lesson_kit::BlackBox;
use state_core::{Board, Cell, Direction};

/// Return `BlackBox::of(your_game)`. That hides your types from the check.
pub fn new_game(board: Board, meals: Vec<Cell>) -> BlackBox<Direction> {
    todo!()
}
