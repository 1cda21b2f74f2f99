//! The lab: play every lesson's game, stop its clock and look inside.
//!
//! It is a thin layer of Bevy over a [`session::Session`], and a frame follows the same idea as a
//! tick. `input` and `panels` only write requests. `game` passes them on as orders, and runs the
//! ticks. `picture` and `panels` are drawn from the frame that comes back.
//!
//! With no panels, [`play`] runs one game in a window, and [`GamePlugin`] puts it in your own app.

mod autosave;
mod captions;
mod clock;
mod fonts;
mod game;
mod game_board;
mod games;
mod gestures;
mod input;
mod keycodes;
mod launch;
mod modifiers;
mod palette;
mod panels;
mod picture;
mod platform;
mod request;
mod schedule;
mod screen;
mod shelf;
mod shown;
mod sleep;
mod switch;
mod wiring;
mod workbench;

#[cfg(test)]
mod tests;

#[cfg(doctest)]
#[doc = include_str!("../../crates/wiring/README.md")]
struct LessonText;

use std::process::ExitCode;

use lesson_kit::{Lesson, Pack, Swap};
use session::Catalog;

pub use game_board::{GameBoard, GamePlugin};
pub use launch::play;

/// The lab and the games in it. `Lab::default()` has those of the course.
pub struct Lab {
    catalog: Catalog,
}

impl Default for Lab {
    fn default() -> Self {
        let lab = Self { catalog: Catalog::default() };
        #[cfg(feature = "course-pack")]
        let lab = lab.with_pack::<course_pack::StateOverTime>();
        lab
    }
}

impl Lab {
    /// Adds the games of a pack's lessons.
    #[must_use]
    pub fn with_pack<P: Pack>(mut self) -> Self {
        P::list(&mut self.catalog);
        self
    }

    /// Plays one game by a student's rules, beside the correct game. `exercises` names the answers
    /// that `swap` puts in. A game that the lab does not have is added.
    #[must_use]
    pub fn with_rules<G: Lesson>(
        mut self,
        exercises: &'static [&'static str],
        swap: Swap<G>,
    ) -> Self {
        self.catalog.set_own_rules(exercises, swap);
        self
    }

    /// Adds a student's own game.
    #[must_use]
    pub fn with_simulation<G: Lesson>(mut self) -> Self {
        self.catalog.add::<G>();
        self
    }

    /// Opens the window on what the command line, or the page's address, asks for.
    pub fn run(self) -> ExitCode {
        launch::run(self.catalog)
    }
}
