//! Builds the student's code after each save, for the lab to run.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::{lab_build, recipe};
use lesson_kit::Overwrite;
use lesson_kit::bulletin::{Bulletin, Errand};
use lesson_kit::exercise::Exercise;

use super::line_up::LineUp;
use super::program::{Blame, main_with};
use crate::open_lab::{self, Builds, Post};
use crate::saves::{Saves, Wake};

const MAIN_FILE: &str = ".course/lab_main.rs";

pub(super) struct Code<'a> {
    checkout: &'a Checkout,
    line_up: LineUp,
    builds: Builds<'a>,
    /// Of all but the answers, at the last build.
    stamp: u64,
}

impl<'a> Code<'a> {
    pub(super) fn new(checkout: &'a Checkout, line_up: LineUp, folder: &'a Path) -> Self {
        Self { checkout, line_up, builds: Builds::new(folder), stamp: 0 }
    }

    pub(super) fn build_at_the_start(&mut self) -> Result<Vec<Bulletin>, Error> {
        let bulletins = self.build(&[])?;
        self.line_up.require_what_is_wanted(self.checkout)?;
        Ok(bulletins)
    }

    /// Goes on until `course` is interrupted.
    pub(super) fn follow(mut self, mut saves: Saves<Errand>, post: &Post) {
        while let Ok(wake) = saves.wait(self.checkout) {
            let Some(saved) = self.reason_to_build(wake) else { continue };
            let bulletins =
                self.build(&saved).unwrap_or_else(|error| vec![open_lab::broken(error)]);
            if !saved.iter().any(|exercise| saves.is_behind(self.checkout, exercise)) {
                bulletins.iter().for_each(|bulletin| post.send(bulletin));
            }
        }
    }

    /// The answers that are new, if there is anything to build.
    fn reason_to_build(&mut self, wake: Wake<Errand>) -> Option<Vec<&'static Exercise>> {
        match wake {
            Wake::Saved(mut saved) => {
                saved.retain(|exercise| self.line_up.note_save(exercise));
                (!saved.is_empty() || recipe::stamp(self.checkout.root()) != self.stamp)
                    .then_some(saved)
            }
            Wake::Told(Errand::SwapIn(id)) => {
                let exercise = self.checkout.exercises().find(|it| it.id == id)?;
                self.line_up.add(exercise).then(|| vec![exercise])
            }
            Wake::Told(_) => None,
        }
    }

    /// An older answer that does not compile is left out, so that it does not hold up a newer one.
    fn build(&mut self, saved: &[&Exercise]) -> Result<Vec<Bulletin>, Error> {
        let (checkout, mut left_out) = (self.checkout, None);
        let _turn = checkout.take_turn_at("my-code")?;
        self.stamp = recipe::stamp(checkout.root());
        loop {
            let playing = self.line_up.playing(checkout);
            // Written even if it is the same, since Cargo overlooks an answer with an old date.
            let written =
                checkout.save(MAIN_FILE, main_with(checkout, &playing).as_bytes(), Overwrite::Yes);
            written.map_err(Error::cannot(format!("write {MAIN_FILE}")))?;

            let build = lab_build::child(checkout, MAIN_FILE)?;
            if let Some(program) = &build.program {
                return Ok([Bulletin::Built(self.builds.keep(program)?)]
                    .into_iter()
                    .chain(left_out)
                    .collect());
            }
            let Blame { exercise, headline } = Blame::for_first_in(&build.errors, checkout);
            let is_in =
                |list: &[&Exercise], it: &Exercise| list.iter().any(|other| other.id == it.id);
            let Some(older) = exercise.filter(|it| is_in(&playing, it) && !is_in(saved, it)) else {
                return Err(Error::Unusable(headline));
            };
            self.line_up.bench(older);
            left_out = Some(Bulletin::Broken(format!(
                "{headline} That answer is left out until it compiles."
            )));
        }
    }
}
