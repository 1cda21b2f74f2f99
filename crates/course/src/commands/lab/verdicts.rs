//! Checks each save as `watch` does, and tells the lab about the current exercise.

use std::ffi::OsString;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::marking;
use checker::progress::Progress;
use lesson_kit::exercise::Exercise;
use lesson_kit::lab_message::{FromLab, ToLab};

use super::selection::is_asked_for;
use super::sheet::CurrentExercise;
use crate::open_lab::LabPipe;
use crate::saves::{self, SaveEvent, Saves};
use crate::statuses::Statuses;

/// The exercises that the command line points to: by `--with`, by a planted bug that has an
/// exercise's name, or by their game.
pub(super) fn first_choices(
    checkout: &Checkout,
    named: &[&'static Exercise],
    arguments: &[OsString],
) -> Vec<&'static Exercise> {
    let is_planted =
        |it: &&Exercise| arguments.windows(2).any(|pair| pair == ["--mistake", it.name()]);
    if !named.is_empty() {
        named.to_vec()
    } else if let Some(exercise) = checkout.exercises().find(is_planted) {
        vec![exercise]
    } else {
        checkout.exercises().filter(|it| is_asked_for(checkout, it, arguments)).collect()
    }
}

/// Runs until `course` is interrupted.
pub(super) fn follow(
    checkout: &Checkout,
    first_choices: &[&'static Exercise],
    mut saves: Saves<FromLab>,
    pipe: &LabPipe,
) -> Result<(), Error> {
    let mut to_check = Vec::from_iter(first_exercise(checkout, first_choices)?);
    let mut current: Option<CurrentExercise> = None;
    loop {
        if !to_check.is_empty() {
            pipe.send(&ToLab::Checking);
            current = Some(check(checkout, &std::mem::take(&mut to_check))?);
        }
        if let Some(current) =
            current.as_mut().filter(|it| !saves.is_saved_again(&it.exercise.file()))
            && let Some(sheet) = current.unsent_sheet(checkout)
        {
            pipe.send(&ToLab::Sheet(Box::new(sheet)));
        }
        match (saves.wait()?, &mut current) {
            (SaveEvent::Saved(files), _) => to_check = saves::exercises_in(checkout, &files),
            (SaveEvent::Message(FromLab::Hint), Some(current)) => current.reveal_hint(checkout),
            (SaveEvent::Message(FromLab::Next), Some(current)) => to_check.extend(current.next),
            (SaveEvent::Message(_), _) => {}
        }
    }
}

/// The one that `watch` would begin with, unless the command line points to others.
fn first_exercise(
    checkout: &Checkout,
    choices: &[&'static Exercise],
) -> Result<Option<&'static Exercise>, Error> {
    let usual = Statuses::of(checkout)?.current(checkout);
    let is_a_choice =
        |it: &&Exercise| choices.is_empty() || choices.iter().any(|other| other.id == it.id);
    let open = || choices.iter().find(|it| Progress::of(checkout, it) != Progress::Passed);
    Ok(usual.filter(is_a_choice).or_else(|| open().or(choices.last()).copied()))
}

/// Of several that were saved at once, the first that fails becomes the current one.
fn check(checkout: &Checkout, exercises: &[&'static Exercise]) -> Result<CurrentExercise, Error> {
    let mut all = match marking::check_answers(checkout, exercises) {
        Err(Error::Unusable(why)) => return Ok(CurrentExercise::unchecked(exercises[0], &why)),
        other => other?,
    };
    let checked =
        all.swap_remove(all.iter().position(|it| it.status == Progress::Failed).unwrap_or(0));
    let later = checkout.exercises().skip_while(|it| it.id != checked.exercise.id);
    let next =
        later.chain(checkout.exercises()).find(|it| Progress::of(checkout, it) != Progress::Passed);
    let next = next.filter(|it| checked.status == Progress::Passed && it.id != checked.exercise.id);
    Ok(CurrentExercise::of(checked, next))
}
