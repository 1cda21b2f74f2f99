use std::io::{self, Write};

use checker::checkout::{Checkout, note};
use checker::exit::{Error, Exit};
use checker::marking::{self, Marked};
use checker::progress::Progress;
use checker::syllabus::Syllabus;
use checker::{naming, plan};
use lesson_kit::Overwrite;
use lesson_kit::exercise::{Exercise, Kind, Recording};

use super::overview::{write_next_step, write_score};
use crate::standing::Standing;
use crate::style::{self, BOLD};

pub(crate) fn run(syllabus: &Syllabus, name: Option<&str>, wants_all: bool) -> Result<Exit, Error> {
    let chosen = name.map(|name| naming::select(syllabus, name)).transpose()?;
    let checkout = Checkout::find(syllabus)?;
    let exercises = match chosen {
        Some(chosen) => chosen,
        None if wants_all => checkout.exercises().collect(),
        None => Standing::of(&checkout)?.in_hand(&checkout).into_iter().collect(),
    };
    let all = marking::mark(&checkout, &exercises)?;
    if let [Marked { status: Progress::Missing, message, .. }] = &all[..] {
        return Err(Error::Unusable(message.clone()));
    }
    let has_passed = all.iter().all(|marked| marked.status == Progress::Passed);
    let standing = (has_passed && !wants_all).then(|| Standing::of(&checkout)).transpose()?;

    let mut out = anstream::stdout().lock();
    let written = match wants_all {
        true => write_whole_course(&mut out, &checkout, &all),
        false => write_some(&mut out, &checkout, &all, standing),
    };
    match written {
        // A reader that leaves early, as `| head` does, must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if has_passed { Exit::Success } else { Exit::Failure }),
    }
}

/// The verdicts, and the next step if `standing` is given.
fn write_some(
    out: &mut impl Write,
    checkout: &Checkout,
    all: &[Marked],
    standing: Option<Standing>,
) -> io::Result<()> {
    all.iter().try_for_each(|marked| write_verdict(out, checkout, marked))?;
    standing.map_or(Ok(()), |standing| write_next_step(out, checkout, &standing))
}

fn write_whole_course(out: &mut impl Write, checkout: &Checkout, all: &[Marked]) -> io::Result<()> {
    write_verdicts_if_started(out, checkout, all)?;
    let standing = Standing(all.iter().map(|marked| (marked.exercise, marked.status)).collect());
    write_score(out, &standing)?;
    write_next_step(out, checkout, &standing)
}

pub(super) fn write_verdicts_if_started(
    out: &mut impl Write,
    checkout: &Checkout,
    all: &[Marked],
) -> io::Result<()> {
    let mut started = all.iter().filter(|marked| marked.status != Progress::NotStarted);
    started.try_for_each(|marked| write_verdict(out, checkout, marked))
}

fn write_verdict(out: &mut impl Write, checkout: &Checkout, marked: &Marked) -> io::Result<()> {
    let (id, colour) = (marked.exercise.id, style::of(marked.status));
    writeln!(out, "{BOLD}{id}{BOLD:#}: {colour}{}{colour:#}", marked.status.in_words())?;
    writeln!(out, "\n{}\n", marked.message)?;

    if marked.status == Progress::Passed && checkout.syllabus().is_handed_out(marked.exercise) {
        writeln!(out, "These are the visible checks. Your teacher may have more.\n")?;
    }
    write_open_questions(out, checkout, marked.exercise)?;
    if let Some(failure) = &marked.failure {
        if let Some(recording) = &failure.recording {
            write_how_to_watch(out, checkout, marked, recording)?;
        }
        writeln!(out, "For a hint:   cargo course hint {id}\n")?;
    } else if marked.status == Progress::Passed
        && let Some(game) = checkout.syllabus().name_in_lab(marked.exercise.kind)
    {
        writeln!(out, "Play it:  cargo course lab {game}\n")?;
    }
    Ok(())
}

fn write_open_questions(
    out: &mut impl Write,
    checkout: &Checkout,
    exercise: &Exercise,
) -> io::Result<()> {
    let open = plan::answers(checkout, exercise).into_iter().filter(|it| it.answer.is_empty());
    let questions: String = open.map(|it| format!("  {}\n", it.question)).collect();
    match plan::of(exercise) {
        Some((file, _)) if !questions.is_empty() => {
            writeln!(out, "Still to answer in {}:\n{questions}", checkout.typed(&file))
        }
        _ => Ok(()),
    }
}

fn write_how_to_watch(
    out: &mut impl Write,
    checkout: &Checkout,
    marked: &Marked,
    Recording { replay, tick }: &Recording,
) -> io::Result<()> {
    let (id, file) = (marked.exercise.id, note("failures", marked.exercise, ".toml"));
    let saved = checkout.save(&file, replay.as_bytes(), Overwrite::Yes);
    let file = checkout.typed(&file);
    match saved {
        Err(error) => writeln!(out, "The replay could not be saved as {file}: {error}"),
        Ok(()) => {
            let is_in_the_game = marked.exercise.kind != Kind::Alone;
            let with = if is_in_the_game { format!(" --with {id}") } else { String::new() };
            writeln!(out, "Watch it:     cargo course lab{with} --replay {file} --tick {tick}")
        }
    }
}
