//! Builds the student's code after each save, for the lab to run.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use lesson_kit::lab_message::{FromLab, ToLab};

use super::line_up::LineUp;
use super::package::Package;
use super::program::{Blame, main_with};
use crate::open_lab::{self, Builds, Channel};
use crate::saves::{Saves, Wake};
use crate::stamp::Stamp;

pub(super) struct Code<'a> {
    checkout: &'a Checkout,
    line_up: LineUp,
    package: Package<'a>,
    builds: Builds<'a>,
    /// Of all but the answers, at the last build.
    stamp: Stamp,
}

impl<'a> Code<'a> {
    pub(super) fn new(
        checkout: &'a Checkout,
        line_up: LineUp,
        folder: &'a Path,
    ) -> Result<Self, Error> {
        let (package, builds) = (Package::of(checkout)?, Builds::new(folder));
        Ok(Self { checkout, line_up, package, builds, stamp: Stamp::default() })
    }

    pub(super) fn build_at_the_start(&mut self) -> Result<Vec<ToLab>, Error> {
        let messages = self.build(&[])?;
        self.line_up.require_what_is_wanted(self.checkout)?;
        Ok(messages)
    }

    /// Goes on until `course` is interrupted.
    pub(super) fn follow(mut self, mut saves: Saves<FromLab>, channel: &Channel) {
        while let Ok(wake) = saves.wait(self.checkout) {
            let Some(saved) = self.reason_to_build(wake) else { continue };
            let messages = self.build(&saved).unwrap_or_else(|error| vec![open_lab::broken(error)]);
            if !saved.iter().any(|exercise| saves.is_behind(self.checkout, exercise)) {
                messages.iter().for_each(|message| channel.send(message));
            }
        }
    }

    /// The answers that are new, if there is anything to build.
    fn reason_to_build(&mut self, wake: Wake<FromLab>) -> Option<Vec<&'static Exercise>> {
        match wake {
            Wake::Saved(mut saved) => {
                saved.retain(|exercise| self.line_up.note_save(exercise));
                (!saved.is_empty() || stamp_of(self.checkout) != self.stamp).then_some(saved)
            }
            Wake::Told(FromLab::SwapIn(id)) => {
                let exercise = self.checkout.exercises().find(|it| it.id == id)?;
                self.line_up.add(exercise).then(|| vec![exercise])
            }
            Wake::Told(_) => None,
        }
    }

    /// An older answer that does not compile is left out, so that it does not hold up a newer one.
    fn build(&mut self, saved: &[&Exercise]) -> Result<Vec<ToLab>, Error> {
        let (checkout, mut left_out) = (self.checkout, None);
        let _turn = checkout.take_turn_at("session")?;
        self.stamp = stamp_of(checkout);
        loop {
            let playing = self.line_up.playing(checkout);
            let build = self.package.build(&main_with(checkout, &playing))?;
            if let Some(program) = &build.program {
                return Ok([ToLab::Built(self.builds.keep(program)?)]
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
            left_out = Some(ToLab::Broken(format!(
                "{headline} That answer is left out until it compiles."
            )));
        }
    }
}

fn stamp_of(checkout: &Checkout) -> Stamp {
    Stamp::of(checkout.root(), &["crates"], &["exercises", "target"])
}
