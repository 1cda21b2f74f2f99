use std::io::{self, Write};

use checker::checkout::{Checkout, course_file};
use checker::exit::{Error, Exit};
use checker::marking::{self, CheckedAnswer};
use checker::progress::Progress;
use checker::syllabus::Syllabus;
use checker::{naming, plan};
use lesson_kit::Overwrite;
use lesson_kit::exercise::{Exercise, Kind, Recording};

use super::overview::{write_next_step, write_score};
use crate::statuses::Statuses;
use crate::style::{self, BOLD};

pub(crate) fn run(syllabus: &Syllabus, name: Option<&str>, wants_all: bool) -> Result<Exit, Error> {
    let chosen = name.map(|name| naming::select(syllabus, name)).transpose()?;
    let checkout = Checkout::find(syllabus)?;
    let exercises = match chosen {
        Some(chosen) => chosen,
        None if wants_all => checkout.exercises().collect(),
        None => Statuses::of(&checkout)?.current(&checkout).into_iter().collect(),
    };
    let all = marking::check_answers(&checkout, &exercises)?;
    if let [CheckedAnswer { status: Progress::Missing, message, .. }] = &all[..] {
        return Err(Error::Unusable(message.clone()));
    }
    let has_passed = all.iter().all(|checked| checked.status == Progress::Passed);
    let statuses = (has_passed && !wants_all).then(|| Statuses::of(&checkout)).transpose()?;

    let mut out = anstream::stdout().lock();
    let written = match wants_all {
        true => write_whole_course(&mut out, &checkout, &all),
        false => write_some(&mut out, &checkout, &all, statuses),
    };
    match written {
        // A reader that leaves early, as `| head` does, must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if has_passed { Exit::Success } else { Exit::Failure }),
    }
}

/// The verdicts, and the next step if `statuses` is given.
fn write_some(
    out: &mut impl Write,
    checkout: &Checkout,
    all: &[CheckedAnswer],
    statuses: Option<Statuses>,
) -> io::Result<()> {
    all.iter().try_for_each(|checked| write_verdict(out, checkout, checked))?;
    statuses.map_or(Ok(()), |statuses| write_next_step(out, checkout, &statuses))
}

fn write_whole_course(
    out: &mut impl Write,
    checkout: &Checkout,
    all: &[CheckedAnswer],
) -> io::Result<()> {
    write_verdicts_if_started(out, checkout, all)?;
    let statuses = Statuses(all.iter().map(|checked| (checked.exercise, checked.status)).collect());
    write_score(out, &statuses)?;
    write_next_step(out, checkout, &statuses)
}

pub(super) fn write_verdicts_if_started(
    out: &mut impl Write,
    checkout: &Checkout,
    all: &[CheckedAnswer],
) -> io::Result<()> {
    let mut started = all.iter().filter(|checked| checked.status != Progress::NotStarted);
    started.try_for_each(|checked| write_verdict(out, checkout, checked))
}

fn write_verdict(
    out: &mut impl Write,
    checkout: &Checkout,
    checked: &CheckedAnswer,
) -> io::Result<()> {
    let (id, colour) = (checked.exercise.id, style::of(checked.status));
    writeln!(out, "{BOLD}{id}{BOLD:#}: {colour}{}{colour:#}", checked.status.in_words())?;
    writeln!(out, "\n{}\n", checked.message)?;

    if checked.status == Progress::Passed && checkout.syllabus().is_handed_out(checked.exercise) {
        writeln!(out, "These are the visible checks. Your teacher may have more.\n")?;
    }
    write_open_questions(out, checkout, checked.exercise)?;
    if let Some(failure) = &checked.failure {
        if let Some(recording) = &failure.recording {
            write_how_to_watch(out, checkout, checked, recording)?;
        }
        writeln!(out, "For a hint:   cargo course hint {id}\n")?;
    } else if checked.status == Progress::Passed
        && let Some(game) = checkout.syllabus().name_in_lab(checked.exercise.kind)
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
            writeln!(out, "Still to answer in {}:\n{questions}", checkout.relative(&file))
        }
        _ => Ok(()),
    }
}

fn write_how_to_watch(
    out: &mut impl Write,
    checkout: &Checkout,
    checked: &CheckedAnswer,
    Recording { replay, tick }: &Recording,
) -> io::Result<()> {
    let (id, file) = (checked.exercise.id, course_file("failures", checked.exercise, ".toml"));
    let saved = checkout.save(&file, replay.as_bytes(), Overwrite::Yes);
    let file = checkout.relative(&file);
    match saved {
        Err(error) => writeln!(out, "The replay could not be saved as {file}: {error}"),
        Ok(()) => {
            let is_in_the_game = checked.exercise.kind != Kind::Alone;
            let with = if is_in_the_game { format!(" --with {id}") } else { String::new() };
            writeln!(out, "Watch it:     cargo course lab{with} --replay {file} --tick {tick}")
        }
    }
}
