//! Which answers the lab's games play by.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::marking::{self, CheckedAnswer};
use checker::progress::Progress;
use checker::starters::is_untouched;
use lesson_kit::exercise::{Exercise, Kind};

pub(super) struct Selection {
    chosen: BTreeSet<&'static str>,
    /// With `--with`, a save adds no other answer.
    is_fixed: bool,
    /// These do not compile. Each is left out until it is saved again.
    excluded: BTreeSet<&'static str>,
    /// The simulation, if the command line asks to open it.
    simulation: Option<&'static Exercise>,
}

impl Selection {
    pub(super) fn new(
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
        let simulation =
            checkout.syllabus().simulation().filter(|it| is_asked_for(checkout, it, arguments));
        let chosen = if named.is_empty() { passed(checkout, simulation)? } else { named.to_vec() };
        let chosen = chosen.into_iter().chain(simulation).map(|exercise| exercise.id).collect();

        let selection =
            Self { chosen, is_fixed: !named.is_empty(), excluded: BTreeSet::new(), simulation };
        selection.require_simulation(checkout)?;
        Ok(selection)
    }

    /// Fails if the simulation is asked for and is not active. The lab would only say "unknown game".
    pub(super) fn require_simulation(&self, checkout: &Checkout) -> Result<(), Error> {
        match self.simulation {
            Some(&Exercise { id, .. }) if self.active(checkout).iter().all(|it| it.id != id) => {
                Err(Error::Unusable(format!(
                    "your simulation is not in the lab yet. To see what it needs: cargo course check {id}"
                )))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn announce(&self, checkout: &Checkout) -> io::Result<()> {
        let ids: Vec<&str> = self.active(checkout).iter().map(|exercise| exercise.id).collect();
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

    /// In course order. An untouched starter is left out, so the library's rule is used.
    pub(super) fn active(&self, checkout: &Checkout) -> Vec<&'static Exercise> {
        let is_in = |it: &&Exercise| self.chosen.contains(it.id) && !self.excluded.contains(it.id);
        let is_started = |it: &&Exercise| {
            checkout.read(&it.file()).is_ok_and(|text| !is_untouched(checkout, it, &text))
        };
        checkout.exercises().filter(is_in).filter(is_started).collect()
    }

    /// Returns whether the save matters to the lab.
    pub(super) fn note_save(&mut self, exercise: &Exercise) -> bool {
        if !self.is_fixed {
            self.add(exercise);
        }
        self.excluded.remove(exercise.id);
        self.chosen.contains(exercise.id)
    }

    /// Returns whether it is new.
    pub(super) fn add(&mut self, exercise: &Exercise) -> bool {
        exercise.kind != Kind::Alone && self.chosen.insert(exercise.id)
    }

    pub(super) fn exclude_until_saved(&mut self, exercise: &Exercise) {
        self.excluded.insert(exercise.id);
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
    already_chosen: Option<&Exercise>,
) -> Result<Vec<&'static Exercise>, Error> {
    let is_optional = |it: &&Exercise| {
        it.kind != Kind::Alone && already_chosen.is_none_or(|other| other.id != it.id)
    };
    let all = marking::check_answers(
        checkout,
        &Vec::from_iter(checkout.exercises().filter(is_optional)),
    )?;
    for CheckedAnswer { exercise: Exercise { id, .. }, .. } in
        all.iter().filter(|it| it.status == Progress::Failed)
    {
        writeln!(
            io::stdout(),
            "Left out: {id} does not pass. To watch it anyway, edit it, or put `--with {id}` first."
        )?;
    }
    let mut passed =
        Vec::from_iter(all.iter().filter(|it| it.status == Progress::Passed).map(|it| it.exercise));
    // A handout's answer changes a game's rules, so it is used only if it was edited last.
    let edited = |it: &&CheckedAnswer| fs::metadata(checkout.path(&it.exercise.file()))?.modified();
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
