//! The lab: play every lesson's game, stop its clock and look inside.
//!
//! A frame follows the same idea as a tick. `input` and `panels` only write requests. `game` passes
//! them on as orders, and the `board` runs the ticks and draws the frame that comes back.
//!
//! It is also a library, for a game in your own Bevy app:
//!
//! | For | Use |
//! |---|---|
//! | One game in a window, and nothing else | [`play`] |
//! | A game as typed data, for your own systems | [`ModelPlugin`], and [`ViewPlugin`] for its view's keys and picture |
//! | A game with its history, to freeze and rewind | [`GamePlugin`] |

mod autosave;
mod board;
mod double_click;
mod fonts;
mod game;
mod games;
mod input;
mod launch;
mod model;
mod notices;
mod palette;
mod panels;
mod platform;
mod request;
mod schedule;
mod screen;
mod seed;
mod shelf;
mod sleep;
mod switch;
mod wiring;
mod workbench;

#[cfg(test)]
mod tests;

#[cfg(doctest)]
#[doc = include_str!("../../crates/wiring/README.md")]
struct LessonText;

#[cfg(doctest)]
#[doc = include_str!("../../docs/in-bevy.md")]
struct Manual;

use std::process::ExitCode;

use lesson_kit::{Lesson, Pack, Swap};
use session::Catalog;

pub use board::{GameBoard, GamePlugin, ModelView, Muted, Placement, Stage, ViewPlugin};
pub use launch::play;
pub use model::{
    CheckLaws, Clock, GameSystems, KeepReplay, LawBroken, Model, ModelPlugin, ThreadSafeGame,
    Ticked, Wishes,
};
pub use session::{Order, Run};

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

    /// Opens the window on what the command line, or the page's address, asks for.
    pub fn run(self) -> ExitCode {
        launch::run(self.catalog)
    }
}
