//! Snake, better controls: the snake must never turn straight back into itself.
//!
//! In this exercise the key handler does not refuse the opposite key, so a wish to go straight back
//! can reach the tick. Return the direction that the snake takes:
//!
//! - It is the wish, unless the wish is the opposite of the way the snake is `moving`.
//! - With that opposite wish, or with no wish, the snake continues straight ahead.
//!
//! You have `opposite()` on a `Direction`.
//!
//! Check it with `cargo course check snake/reversal-guard`.

use state_core::Direction;

/// The way the snake goes this tick.
pub fn heading(moving: Direction, wish: Option<Direction>) -> Direction {
    todo!()
}
