//! Snake, better controls: the snake must never turn straight back into itself.

use state_core::Direction;

/// The way the snake goes this tick.
pub fn heading(moving: Direction, wish: Option<Direction>) -> Direction {
    wish.filter(|&wish| wish != moving.opposite()).unwrap_or(moving)
}
