use std::io::Write;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::naming;
use checker::syllabus::Syllabus;
use lesson_kit::exercise::Exercise;

use crate::hints::Hints;
use crate::statuses::Statuses;
use crate::style::BOLD;

pub(crate) fn run(syllabus: &Syllabus, name: Option<&str>, wants_all: bool) -> Result<Exit, Error> {
    let chosen = name.map(|name| naming::find(syllabus, name)).transpose()?;
    let checkout = Checkout::find(syllabus)?;
    let chosen =
        if chosen.is_some() { chosen } else { Statuses::of(&checkout)?.current(&checkout) };
    let mut out = anstream::stdout().lock();
    match chosen {
        Some(exercise) => write_hints(&mut out, &checkout, exercise, wants_all)?,
        None => writeln!(out, "Every exercise has passed, so there are no hints to give.")?,
    }
    Ok(Exit::Success)
}

/// The nudge for what failed last, then the exercise's hints: one more each time.
pub(super) fn write_hints(
    out: &mut impl Write,
    checkout: &Checkout,
    exercise: &Exercise,
    wants_all: bool,
) -> std::io::Result<()> {
    let id = exercise.id;
    let hints = Hints::reveal(checkout, exercise, if wants_all { usize::MAX } else { 1 });
    writeln!(out, "{BOLD}{id}{BOLD:#}  {}\n", exercise.title)?;
    if let Some((says, hint)) = hints.nudge {
        writeln!(out, "{BOLD}Your last check failed on:{BOLD:#} {says}\n{hint}\n")?;
    }
    for (heading, hint) in hints.seen {
        writeln!(out, "{BOLD}{heading}:{BOLD:#} {hint}\n")?;
    }
    if hints.has_more {
        writeln!(out, "Ask again for more.")
    } else if checkout.syllabus().is_handed_out(exercise) {
        writeln!(out, "That is every hint.")
    } else {
        writeln!(out, "That is every hint. `cargo course solution {id}` prints an answer.")
    }
}
