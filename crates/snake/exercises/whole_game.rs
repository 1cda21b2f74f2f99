//! Snake, step 4: the whole game, with keys and a clock.
//!
//! Only one wish is kept, and each key press calls `may_replace`. It is true for every key except
//! one that would send the snake back into its neck, the cell just behind its head. You are given
//! both the wish that is `waiting` and `moving`, the way the snake last moved. Which of them says
//! where the neck is?
//!
//! Each tick calls `plan`, which changes nothing and returns a decision. In that decision:
//!
//! - `heading` is the one that you were given, and `target` is the cell next to the head in that
//!   direction. If `config.wrap` is true, opposite edges of the board are joined. If not, the
//!   target may be off the board.
//! - The variant is `Crash` exactly when the `crashes` that you were given says so for this move.
//!   The snake grows on this move if it eats, or if `state.growing` is above 0.
//! - Otherwise the variant is `Move`, and `eats` says whether the food is at the target.
//!
//! Each side of the board is from 2 to 2048. The snake has one cell or more, and the food may be in
//! the last free cell. `state.growing` may be any `u64`.
//!
//! You have:
//!
//! - `Decision::Crash { heading, target }` and `Decision::Move { heading, target, eats }`.
//! - `state.body`, `state.body.head()`, and `state.food`, which is an `Option<Cell>`.
//! - `cell.neighbour(direction)` and `direction.opposite()`.
//! - `config.board()`, and `board.wrap(cell)`, which brings a cell back in at the opposite edge.
//! - `crashes`, a function pointer: a function that is passed as a value. Call it like any other.
//!
//! Check it with `cargo course check snake/whole-game`.

use snake::{Body, Config, Decision, State};
use state_core::{Board, Cell, Direction};

/// Call it as `crashes(board, body, target, grows)`.
type Crashes = fn(Board, &Body, Cell, bool) -> bool;

/// Whether `key` may take the place of the wish that is waiting.
pub fn may_replace(waiting: Option<Direction>, key: Direction, moving: Direction) -> bool {
    todo!()
}

/// What happens if the snake moves in the direction `heading`.
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    todo!()
}
