//! Build a download, from nothing. The design is yours.
//!
//! Write a type that implements `Game`, with `type Key = Key;`. That has `Start`, `Cancel` and
//! `Piece(number)`, which is one piece in reply to the try with that number. Only presses count, and any
//! number may come between two ticks. The file has 5 pieces. You need not send anything.
//! `usize::MAX` as the limit of a `Queue` means no limit.
//!
//! Only the picture is judged. It starts as `idle`, and is one of these:
//!
//! ```text
//! idle      try 2: 3 of 5      wait: 3 of 5      done      failed
//! ```
//!
//! A tick does only the first of these that applies to the picture that it found. It then forgets every
//! key, whatever their order was.
//!
//! 1. After `Cancel`, it shows `idle`, whatever it showed before.
//! 2. At `idle`, `done` or `failed`, `Start` begins a try with 0 pieces. Otherwise nothing changes there.
//! 3. In a try, it adds all the pieces that have this try's number. With 5 or more, it shows `done`.
//! 4. In a try, the 3rd tick in a row with no such piece is a time-out. The tick that began the try is
//!    not one of them.
//! 5. When `wait` has had all its pictures, it begins a try with the pieces so far.
//!
//! The first three time-outs in a row lead to 2, 4 and 8 pictures of `wait`. The fourth shows `failed`.
//! A piece that is added, or a `Start` that begins a try, ends the row. The tries are numbered from 1,
//! and no number is ever used again. There may be thousands.
//!
//! ```text
//! tick   picture          keys after it
//!  0     idle             Start
//!  1     try 1: 0 of 5    Piece(1) Piece(1)
//!  2     try 1: 2 of 5
//!  3     try 1: 2 of 5
//!  4     try 1: 2 of 5
//!  5     wait: 2 of 5     Piece(1)
//!  6     wait: 2 of 5
//!  7     try 2: 2 of 5    Piece(1) Piece(2)
//!  8     try 2: 3 of 5
//! ```
//!
//! Check it with `cargo course check timers/own-download`.

use lesson_kit::BlackBox;
use timers::Key;

/// Return `BlackBox::of(your_game)`. That hides your types from the check.
pub fn new_game() -> BlackBox<Key> {
    todo!()
}
