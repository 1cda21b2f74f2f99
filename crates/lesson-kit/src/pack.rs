//! The one list from which the command, the lab and the site all learn what a course holds.

use crate::exercise::Exercise;
use crate::{Lesson, Mistake};

/// Lessons and their exercises, for `course` and the lab. `docs/adding-a-lesson.md` makes one.
pub trait Pack {
    /// The name of the pack's crate, which is in `crates/NAME`.
    const NAME: &'static str;

    /// Every exercise. Each belongs to the lesson that its id names.
    const EXERCISES: &'static [Exercise] = &[];

    /// Names each lesson, in order.
    fn list(contents: &mut impl Contents);
}

/// A program that reads a pack's list. Each compiles only what it needs of a game.
pub trait Contents {
    /// A lesson with a game. `folder` leads from the top of the checkout to its `README.md`.
    fn lesson<G: Lesson>(&mut self, folder: &'static str);

    /// A lesson with no game of its own.
    fn reading(&mut self, _folder: &'static str) {}

    /// A game that exercises use, and any bugs that they plant in it. A replay can name such a bug
    /// as its `mistake`, but no list shows it. A game that is no lesson's stays out of the menu.
    fn planted<G: Lesson>(&mut self, _bugs: Vec<Mistake<G>>) {}

    /// Another kind of file that opens as a replay.
    #[doc(hidden)]
    fn file_format(&mut self, _convert: Convert) {}
}

/// Gives the text of a replay. A text that is not of its kind comes back unchanged.
#[doc(hidden)]
pub type Convert = fn(String) -> Result<String, String>;
