//! How far the student has got, by the checks as they are now.

use std::cmp::Reverse;
use std::fs;

use checker::checkout::Checkout;
use checker::edition::Editions;
use checker::exit::Error;
use checker::marking;
use checker::progress::{Progress, Record};
use lesson_kit::exercise::Exercise;

/// Every exercise, in course order.
pub(crate) struct Statuses(pub(crate) Vec<(&'static Exercise, Progress)>);

impl Statuses {
    /// An answer is checked again if its check has changed since its verdict.
    pub(crate) fn of(checkout: &Checkout) -> Result<Self, Error> {
        let mut all: Vec<_> =
            checkout.exercises().map(|it| (it, Progress::of(checkout, it))).collect();
        let has_verdict =
            |(_, it): &&(_, Progress)| matches!(it, Progress::Passed | Progress::Failed);
        let outdated =
            outdated(checkout, all.iter().filter(has_verdict).map(|(it, _)| *it).collect());

        let new_statuses = check_again(checkout, &outdated)?;
        let is_outdated = |exercise: &Exercise| outdated.iter().any(|it| it.id == exercise.id);
        for ((_, old), new) in all.iter_mut().filter(|(it, _)| is_outdated(it)).zip(new_statuses) {
            *old = new;
        }
        Ok(Self(all))
    }

    pub(crate) fn passed(&self) -> usize {
        self.0.iter().filter(|(_, status)| *status == Progress::Passed).count()
    }

    /// The current exercise: the one edited last, or if that has passed, the next that has not.
    pub(crate) fn current(&self, checkout: &Checkout) -> Option<&'static Exercise> {
        let edited = |(exercise, status): (&Exercise, Progress)| {
            let date = fs::metadata(checkout.path(&exercise.file())).and_then(|it| it.modified());
            date.ok().filter(|_| status != Progress::NotStarted)
        };
        let latest = (0..self.0.len()).min_by_key(|&place| Reverse(edited(self.0[place])))?;
        let (before, from_latest) = self.0.split_at(latest);
        let mut in_turn = from_latest.iter().chain(before);
        in_turn.find(|(_, status)| *status != Progress::Passed).map(|(exercise, _)| *exercise)
    }
}

/// The exercises in `judged` whose check has changed since their verdict.
pub(crate) fn outdated(
    checkout: &Checkout,
    mut judged: Vec<&'static Exercise>,
) -> Vec<&'static Exercise> {
    let editions = Editions::of(checkout, &judged);
    judged.retain(|it| Record::load(checkout, it).edition != editions.of_check(it));
    judged
}

fn check_again(
    checkout: &Checkout,
    exercises: &[&'static Exercise],
) -> Result<Vec<Progress>, Error> {
    if exercises.is_empty() {
        return Ok(Vec::new());
    }
    let count = exercises.len();
    anstream::eprintln!("The checks have changed. Checking {count} of your answers again...");
    match marking::check_answers(checkout, exercises) {
        Ok(all) => Ok(all.iter().map(|checked| checked.status).collect()),
        Err(Error::Unusable(_)) => {
            anstream::eprintln!("warning: that failed. `cargo course check --all` says why.");
            Ok(vec![Progress::Unchecked; count])
        }
        Err(other) => Err(other),
    }
}
