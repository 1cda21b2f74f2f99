use std::fmt;

use state_core::Direction;

/// A key of the keyboard, which a view binds to a key of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Keycap {
    /// One of the four arrows.
    Arrow(Direction),
    /// A lowercase letter from `a` to `z`, or a digit, by its place on a US keyboard.
    Char(char),
    /// Enter.
    Enter,
}

impl fmt::Display for Keycap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrow(Direction::Up) => write!(out, "↑"),
            Self::Arrow(Direction::Down) => write!(out, "↓"),
            Self::Arrow(Direction::Left) => write!(out, "←"),
            Self::Arrow(Direction::Right) => write!(out, "→"),
            Self::Char(sign) => write!(out, "{}", sign.to_ascii_uppercase()),
            Self::Enter => write!(out, "Enter"),
        }
    }
}
