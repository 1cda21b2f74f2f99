//! Which answers the lab's games play by.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::marking::{self, Marked};
use checker::progress::Progress;
use checker::starters::is_untouched;
use lesson_kit::exercise::{Exercise, Kind};

pub(super) struct LineUp {
    chosen: BTreeSet<&'static str>,
    /// With `--with`, a save adds no other answer.
    is_closed: bool,
    /// Until each is saved again, since it does not compile.
    benched: BTreeSet<&'static str>,
    /// The simulation, if the command line asks to open it.
    wanted: Option<&'static Exercise>,
}

impl LineUp {
    pub(super) fn at_the_start(
        checkout: &Checkout,
        named: &[&'static Exercise],
        arguments: &[OsString],
    ) -> Result<Self, Error> {
        if let Some(alone) = named.iter().find(|exercise| exercise.kind == Kind::Alone) {
            let id = alone.id;
            return Err(Error::Unusable(format!(
                "{id} is checked on its own: no game plays by it"
            )));
        }
        let wanted =
            checkout.syllabus().simulation().filter(|it| is_asked_for(checkout, it, arguments));
        let chosen = if named.is_empty() { passed(checkout, wanted)? } else { named.to_vec() };
        let chosen = chosen.into_iter().chain(wanted).map(|exercise| exercise.id).collect();

        let line_up =
            Self { chosen, is_closed: !named.is_empty(), benched: BTreeSet::new(), wanted };
        line_up.require_what_is_wanted(checkout)?;
        Ok(line_up)
    }

    /// The lab would only call it an unknown game.
    pub(super) fn require_what_is_wanted(&self, checkout: &Checkout) -> Result<(), Error> {
        match self.wanted {
            Some(&Exercise { id, .. }) if self.playing(checkout).iter().all(|it| it.id != id) => {
                Err(Error::Unusable(format!(
                    "your simulation is not in the lab yet. To see what it needs: cargo course check {id}"
                )))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn announce(&self, checkout: &Checkout) -> io::Result<()> {
        let ids: Vec<&str> = self.playing(checkout).iter().map(|exercise| exercise.id).collect();
        let mut out = io::stdout().lock();
        if ids.is_empty() {
            writeln!(
                out,
                "None of your code is in the lab yet, so it plays by the library's rules."
            )?;
        } else {
            writeln!(out, "Your code in the lab: {}", ids.join(", "))?;
        }
        writeln!(out, "Leave the lab open: it follows your saves.")
    }

    /// In course order. The library's rule stands in for an untouched starter.
    pub(super) fn playing(&self, checkout: &Checkout) -> Vec<&'static Exercise> {
        let is_in = |it: &&Exercise| self.chosen.contains(it.id) && !self.benched.contains(it.id);
        let is_started = |it: &&Exercise| {
            checkout.read(&it.file()).is_ok_and(|text| !is_untouched(checkout, it, &text))
        };
        checkout.exercises().filter(is_in).filter(is_started).collect()
    }

    /// Returns whether the save matters to the lab.
    pub(super) fn note_save(&mut self, exercise: &Exercise) -> bool {
        if !self.is_closed {
            self.add(exercise);
        }
        self.benched.remove(exercise.id);
        self.chosen.contains(exercise.id)
    }

    /// Returns whether it is new.
    pub(super) fn add(&mut self, exercise: &Exercise) -> bool {
        exercise.kind != Kind::Alone && self.chosen.insert(exercise.id)
    }

    pub(super) fn bench(&mut self, exercise: &Exercise) {
        self.benched.insert(exercise.id);
    }
}

/// Whether the command line names the game that plays by this answer.
pub(super) fn is_asked_for(
    checkout: &Checkout,
    exercise: &Exercise,
    arguments: &[OsString],
) -> bool {
    let name = checkout.syllabus().name_in_lab(exercise.kind);
    name.is_some_and(|name| arguments.iter().any(|word| word.eq_ignore_ascii_case(name)))
}

/// Every answer that a game can play by and that passes now.
fn passed(
    checkout: &Checkout,
    in_anyway: Option<&Exercise>,
) -> Result<Vec<&'static Exercise>, Error> {
    let is_optional =
        |it: &&Exercise| it.kind != Kind::Alone && in_anyway.is_none_or(|other| other.id != it.id);
    let all = marking::mark(checkout, &Vec::from_iter(checkout.exercises().filter(is_optional)))?;
    for Marked { exercise: Exercise { id, .. }, .. } in
        all.iter().filter(|it| it.status == Progress::Failed)
    {
        writeln!(
            io::stdout(),
            "Left out: {id} does not pass. To watch it anyway, edit it, or put `--with {id}` first."
        )?;
    }
    let mut passed =
        Vec::from_iter(all.iter().filter(|it| it.status == Progress::Passed).map(|it| it.exercise));
    // A teacher's variant would otherwise change that game for the rest of the course.
    let edited = |it: &&Marked| fs::metadata(checkout.path(&it.exercise.file()))?.modified();
    let started = all.iter().filter(|it| it.status != Progress::NotStarted);
    let latest = started.max_by_key(|it| edited(it).ok()).map(|it| it.exercise.id);
    let is_an_old_variant =
        |it: &mut &Exercise| checkout.syllabus().is_handed_out(it) && latest != Some(it.id);
    for Exercise { id, .. } in passed.extract_if(.., is_an_old_variant) {
        writeln!(
            io::stdout(),
            "Left out: {id} changes a game's rules. To play by it, edit it, or put `--with {id}` first."
        )?;
    }
    Ok(passed)
}
