use std::ops::{Add, Div, Mul, Neg, Sub};

use state_core::Cell;

/// A place on a canvas. It also serves as a size, and as the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Grows to the right.
    pub x: f32,
    /// Grows downward.
    pub y: f32,
}

/// The point at `x` across and `y` down.
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The middle of a cell, on a canvas that has one unit to a cell.
pub fn centre(cell: Cell) -> Point {
    point(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

impl Point {
    /// How far it is from `other`.
    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        point(-self.x, -self.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Point {
    type Output = Self;

    fn div(self, divisor: f32) -> Self {
        point(self.x / divisor, self.y / divisor)
    }
}
