//! Builds the student's code after each save, for the lab to run.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::listing::handed_out_crates;
use lesson_kit::exercise::Exercise;
use lesson_kit::lab_message::{FromLab, ToLab};

use super::package::Package;
use super::program::{first_error, main_with};
use super::selection::Selection;
use crate::open_lab::{self, Builds, LabPipe};
use crate::saves::{self, SaveEvent, Saves};

pub(super) struct CodeBuilder<'a> {
    checkout: &'a Checkout,
    selection: Selection,
    package: Package<'a>,
    builds: Builds<'a>,
}

/// What a student may edit while the lab is open: the answers, and each game's code.
pub(super) fn paths_to_follow(checkout: &Checkout) -> Vec<String> {
    let lessons = checkout.syllabus().chapters.iter().map(|chapter| chapter.folder.clone());
    let handouts = handed_out_crates(checkout.root()).into_iter().map(|it| format!("crates/{it}"));
    let parts = |folder| ["Cargo.toml", "src"].map(|part| format!("{folder}/{part}"));
    lessons.chain(handouts).flat_map(parts).chain(saves::answer_files(checkout)).collect()
}

impl<'a> CodeBuilder<'a> {
    pub(super) fn new(
        checkout: &'a Checkout,
        selection: Selection,
        folder: &'a Path,
    ) -> Result<Self, Error> {
        let (package, builds) = (Package::of(checkout)?, Builds::new(folder));
        Ok(Self { checkout, selection, package, builds })
    }

    pub(super) fn build_first(&mut self) -> Result<Vec<ToLab>, Error> {
        let messages = self.build(&[])?;
        self.selection.require_simulation(self.checkout)?;
        Ok(messages)
    }

    /// Runs until `course` is interrupted.
    pub(super) fn follow(mut self, mut saves: Saves<FromLab>, pipe: &LabPipe) {
        while let Ok(event) = saves.wait() {
            let Some(saved) = self.answers_to_build(event) else { continue };
            let messages = self.build(&saved).unwrap_or_else(|error| vec![open_lab::broken(error)]);
            if !saved.iter().any(|exercise| saves.is_saved_again(&exercise.file())) {
                messages.iter().for_each(|message| pipe.send(message));
            }
        }
    }

    /// The answers that have changed, or `None` if no build is needed.
    fn answers_to_build(&mut self, event: SaveEvent<FromLab>) -> Option<Vec<&'static Exercise>> {
        match event {
            SaveEvent::Saved(files) => {
                let mut saved = saves::exercises_in(self.checkout, &files);
                let has_game_changed = files.len() > saved.len();
                saved.retain(|exercise| self.selection.note_save(exercise));
                (has_game_changed || !saved.is_empty()).then_some(saved)
            }
            SaveEvent::Message(FromLab::SwapIn(id)) => {
                let exercise = self.checkout.exercises().find(|it| it.id == id)?;
                self.selection.add(exercise).then(|| vec![exercise])
            }
            SaveEvent::Message(_) => None,
        }
    }

    /// An older answer that does not compile is left out, so that it does not block a newer one.
    fn build(&mut self, saved: &[&Exercise]) -> Result<Vec<ToLab>, Error> {
        let is_in = |list: &[&Exercise], it: &Exercise| list.iter().any(|other| other.id == it.id);
        let mut left_out = None;
        loop {
            let active = self.selection.active(self.checkout);
            let _lock = self.package.lock()?;
            let build = self.package.build(&main_with(self.checkout, &active))?;
            if let Some(program) = &build.program {
                let built = ToLab::Built(self.builds.keep(program)?);
                return Ok([built].into_iter().chain(left_out).collect());
            }
            let (exercise, error) = first_error(&build.all_errors(), self.checkout);
            let Some(older) = exercise.filter(|it| is_in(&active, it) && !is_in(saved, it)) else {
                return Err(Error::Unusable(error));
            };
            self.selection.exclude_until_saved(older);
            let notice = format!("{error} That answer is left out until it compiles.");
            left_out = Some(ToLab::Broken(notice));
        }
    }
}
