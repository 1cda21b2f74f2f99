//! The course in a terminal. It knows no lesson of its own: a [`Course`] is given its packs.

mod cli;
mod commands;
mod hints;
mod open_lab;
mod output;
mod project;
mod saves;
mod statuses;
mod style;

use std::process::ExitCode;

use checker::checkout::Checkout;
use checker::syllabus::Syllabus;
use checker::{exit, listing};
use lesson_kit::Pack;

/// The `course` command, and the packs that it serves. `Course::default()` has none.
#[derive(Default)]
pub struct Course {
    syllabus: Syllabus,
}

impl Course {
    /// Adds a pack's lessons, after those that the course has already.
    #[must_use]
    pub fn with_pack<P: Pack>(mut self) -> Self {
        self.syllabus.add::<P>();
        self
    }

    /// Does what the command line asks.
    pub fn run(mut self) -> ExitCode {
        if let Some(result) = commands::tools::run_if_asked(&self.syllabus) {
            return result.unwrap_or_else(|error| exit::code_for(Err(error)));
        }
        if let Ok(checkout) = Checkout::find(&self.syllabus) {
            listing::add_handouts(&mut self.syllabus, checkout.root());
        }
        exit::code_for(cli::run(&self.syllabus))
    }
}
