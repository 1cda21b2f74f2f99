//! Snake, step 4: the whole game, with keys and a clock.
//!
//! A key asks `may_replace`. One wish is kept, and a key takes its place unless that key would
//! send the snake back into its neck. You are told both the wish that is `waiting` and the way the
//! snake last moved. Which of them says where the neck is? `Direction` has `opposite()`.
//! (If you let a bad key by, the tick's guard still saves the snake, but the turn is lost.)
//!
//! The clock asks `plan`, which changes nothing and returns what should happen:
//!
//! 1. The target is `state.body.head().neighbour(heading)`. If `config.wrap` is set, bring it back
//!    in with `config.board().wrap(cell)`.
//! 2. The snake eats if `state.food` is there. It grows if it eats, or if `state.growing > 0`.
//! 3. Ask `crashes`, which is handed to you. Return `Decision::Crash { heading, target }` or
//!    `Decision::Move { heading, target, eats }`.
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

/// What comes of going towards `heading`.
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    todo!()
}
