//! A key only records a wish. The tick decides, then changes. The picture is drawn from the state.
//!
//! [`Game`] says that in types, and is the place to start. [`Law`]s say what must always be true
//! of a game. [`Latest`], [`Queue`] and [`Held`] keep wishes until the tick, and [`paddle`] is a
//! whole game built from these parts.

mod dice;
mod game;
mod grid;
mod law;
pub mod paddle;
mod wishes;
pub mod work;

pub use dice::Dice;
pub use game::{Game, Input};
pub use grid::{Board, Cell, CellHasher, CellSet, Direction, Grid, serialize_sorted};
pub use law::{Law, Step, Verdict, require};
#[doc(hidden)]
pub use wishes::trail;
pub use wishes::{Buffer, Fate, Held, Latest, Queue, Spent};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;

#[cfg(doctest)]
#[doc = include_str!("../LAWS.md")]
struct Laws;
