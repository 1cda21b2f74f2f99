//! The course in a terminal. It knows no lesson of its own: a [`Course`] is given its packs.

mod cargo;
mod checkout;
mod child;
mod cli;
mod commands;
mod edition;
mod exit;
mod games;
mod hints;
mod marking;
mod naming;
mod open_lab;
mod output;
mod plan;
mod playback;
mod progress;
mod project;
mod recipe;
mod saves;
mod standing;
mod starters;
mod style;
mod syllabus;

use std::process::ExitCode;

use lesson_kit::Pack;

use crate::exit::Error;
use crate::syllabus::Syllabus;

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
    pub fn run(self) -> ExitCode {
        match recipe::wrap_compiler() {
            Some(Ok(code)) => code,
            Some(Err(error)) => exit::code_for(Err(Error::cannot("run the compiler")(error))),
            None => exit::code_for(cli::run(&self.syllabus)),
        }
    }
}
