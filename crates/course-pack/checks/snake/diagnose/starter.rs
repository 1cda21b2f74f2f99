//! Diagnose a bug from a player's report: "Sometimes I die when nothing is in the way."
//!
//! The player has saved one such game. Watch it beside the correct game, and then go back and try other keys:
//!
//! ```text
//! cargo course lab --replay crates/course-pack/replays/sudden-death.toml
//! cargo course replay crates/course-pack/replays/sudden-death.toml --trace
//! ```
//!
//! With no window, copy that file and change its script. If the two games stay the same, `replay` names no tick.
//! Does the same turn kill one column further left? Does
//! the food matter, or the length? Change one thing at a time, until you can predict every death.
//!
//! Then write your diagnosis as a function. It gets the body, with the head first, and a `target`: a cell on the
//! board, next to the head, that no part of the snake is in. It says whether the bug kills a snake that moves
//! there. The board is the usual one. The snake is from 3 to 30 cells long, and is growing, so its tail stays.
//! A `Cell` has a `column` and a `row`.
//!
//! Check it with `cargo course check snake/diagnose`.

use state_core::Cell;

pub fn dies(body: &[Cell], target: Cell) -> bool {
    todo!()
}
