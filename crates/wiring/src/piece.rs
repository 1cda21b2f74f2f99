use bevy::prelude::*;

/// The side of a cell, in the units of Bevy's world.
pub const CELL_SIZE: f32 = 32.0;

/// What an entity on the board shows. A window gives each one a sprite of its own colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(Transform)]
pub enum Piece {
    /// The snake's first cell.
    Head,
    /// Any other cell of the snake.
    Body,
    /// The food.
    Food,
}
