//! Snake, made pleasant: the opposite key must not bite the neck.
//!
//! In this exercise the keys are careless, and a wish to go straight back can reach the tick. The
//! tick is the last line of defence. The snake obeys a wish unless it is the opposite of the way
//! it is `moving`. With no wish, or a refused one, it carries straight on.
//!
//! `Direction` has `opposite()`.
//!
//! Check it with `cargo course check snake/reversal-guard`.

use state_core::Direction;

/// The way the snake goes this tick.
pub fn heading(moving: Direction, wish: Option<Direction>) -> Direction {
    todo!()
}
