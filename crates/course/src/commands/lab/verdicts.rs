//! Checks each save as `watch` does, and tells the lab about the current exercise.

use std::ffi::OsString;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::marking;
use checker::progress::Progress;
use lesson_kit::exercise::Exercise;
use lesson_kit::lab_message::{FromLab, ToLab};

use super::line_up::is_asked_for;
use super::sheet::InHand;
use crate::open_lab::Channel;
use crate::saves::{Saves, Wake};
use crate::standing::Standing;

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

/// Goes on until `course` is interrupted.
pub(super) fn follow(
    checkout: &Checkout,
    first_choices: &[&'static Exercise],
    mut saves: Saves<FromLab>,
    channel: &Channel,
) -> Result<(), Error> {
    let mut to_check = Vec::from_iter(first_in_hand(checkout, first_choices)?);
    let mut in_hand: Option<InHand> = None;
    loop {
        if !to_check.is_empty() {
            channel.send(&ToLab::Checking);
            in_hand = Some(check(checkout, &std::mem::take(&mut to_check))?);
        }
        if let Some(in_hand) = in_hand.as_mut().filter(|it| !saves.is_behind(checkout, it.exercise))
            && let Some(sheet) = in_hand.unsent_sheet(checkout)
        {
            channel.send(&ToLab::Sheet(Box::new(sheet)));
        }
        match (saves.wait(checkout)?, &mut in_hand) {
            (Wake::Saved(saved), _) => to_check = saved,
            (Wake::Told(FromLab::Hint), Some(in_hand)) => in_hand.ask_for_a_hint(checkout),
            (Wake::Told(FromLab::Next), Some(in_hand)) => to_check.extend(in_hand.next),
            (Wake::Told(_), _) => {}
        }
    }
}

/// The one that `watch` would begin with, unless the command line points to others.
fn first_in_hand(
    checkout: &Checkout,
    choices: &[&'static Exercise],
) -> Result<Option<&'static Exercise>, Error> {
    let usual = Standing::of(checkout)?.in_hand(checkout);
    let is_a_choice =
        |it: &&Exercise| choices.is_empty() || choices.iter().any(|other| other.id == it.id);
    let open = || choices.iter().find(|it| Progress::of(checkout, it) != Progress::Passed);
    Ok(usual.filter(is_a_choice).or_else(|| open().or(choices.last()).copied()))
}

/// Of several that were saved at once, the first that fails is in hand.
fn check(checkout: &Checkout, exercises: &[&'static Exercise]) -> Result<InHand, Error> {
    let mut all = match marking::mark(checkout, exercises) {
        Err(Error::Unusable(why)) => return Ok(InHand::unchecked(exercises[0], &why)),
        other => other?,
    };
    let marked =
        all.swap_remove(all.iter().position(|it| it.status == Progress::Failed).unwrap_or(0));
    let later = checkout.exercises().skip_while(|it| it.id != marked.exercise.id);
    let next =
        later.chain(checkout.exercises()).find(|it| Progress::of(checkout, it) != Progress::Passed);
    let next = next.filter(|it| marked.status == Progress::Passed && it.id != marked.exercise.id);
    Ok(InHand::of(marked, next))
}
