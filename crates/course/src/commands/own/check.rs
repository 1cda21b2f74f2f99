use std::fs;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use checker::exit::{Error, Exit};
use checker::marking::{self, printable_lines};
use checker::progress::Progress;
use checker::{cargo, child};
use lesson_kit::Overwrite;
use lesson_kit::exercise::{Failure, Judgement, Recording};
use lesson_kit::lab_message::ExerciseSheet;

use crate::open_lab;
use crate::project::{OPTIMISED, Project};
use crate::style::{self, BOLD};

const FAILURE_FILE: &str = ".course/failure.toml";

pub(crate) fn run(project: &Project) -> Result<Exit, Error> {
    let sheet = verdict(project, &Arc::default())?;
    match write_verdict(&mut anstream::stdout().lock(), project, &sheet) {
        // A reader that leaves early must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if sheet.has_passed { Exit::Success } else { Exit::Failure }),
    }
}

/// Setting the flag ends it early.
pub(super) fn verdict(project: &Project, cancel: &Arc<AtomicBool>) -> Result<ExerciseSheet, Error> {
    child::cancel_this_thread_by(cancel.clone());
    let (judgement, remarks) = search_and_test(project, cancel)?;
    let has_passed = matches!(judgement, Judgement::Passed { .. });
    let mut sheet = ExerciseSheet {
        id: project.name()?,
        status: progress(has_passed).in_words().to_owned(),
        has_passed,
        message: printable_lines(&format!("{remarks}{judgement}")),
        ..ExerciseSheet::default()
    };
    match judgement {
        Judgement::Failed(failure) => {
            (sheet.headline, sheet.recording) = (failure.says, failure.recording);
            sheet.can_accept = failure.can_accept;
            sheet
                .hints
                .extend(Some(("Hint".to_owned(), failure.hint)).filter(|it| !it.1.is_empty()));
        }
        Judgement::Unwritten { .. } => sheet.headline = "Every `todo!()` is replaced.".to_owned(),
        Judgement::Passed { .. } => {}
    }
    Ok(sheet)
}

/// The two run side by side. What the search finds comes first, since it has a replay to watch.
fn search_and_test(
    project: &Project,
    cancel: &Arc<AtomicBool>,
) -> Result<(Judgement, String), Error> {
    // Building the tests replaces the program.
    let (_folder, program) = open_lab::copy_of(&project.build_optimised()?.program()?)?;
    thread::scope(|scope| {
        let tests = scope.spawn(|| {
            child::cancel_this_thread_by(cancel.clone());
            failing_tests(project)
        });
        let searched = marking::run_check(&project.root, program.get_program().as_ref());
        let Ok((passed @ Judgement::Passed { .. }, remarks)) = searched else {
            cancel.store(true, Ordering::SeqCst);
            return searched;
        };
        let failure = tests.join().expect("it does not panic")?;
        Ok((failure.map_or(passed, Judgement::Failed), remarks))
    })
}

fn failing_tests(project: &Project) -> Result<Option<Failure>, Error> {
    let mut cargo = cargo::command("test", &project.root);
    cargo.args(["--quiet", "--color=never"]).args(OPTIMISED).env("RUST_BACKTRACE", "0");
    let said = child::capture(&mut cargo, "Running `cargo test`...")?;
    let says = "`cargo test` passes.".to_owned();
    let failures = said.stdout.split_once("\nfailures:\n").map(|(_, failures)| failures);
    let details = format!("{says} But:\n\n{}", failures.unwrap_or(&said.stderr).trim());
    let details = lesson_kit::text::abridged(&details, 6000);
    Ok((!said.status.success()).then(|| Failure { says, details, ..Failure::default() }))
}

fn progress(has_passed: bool) -> Progress {
    if has_passed { Progress::Passed } else { Progress::Failed }
}

fn write_verdict(out: &mut impl Write, project: &Project, sheet: &ExerciseSheet) -> io::Result<()> {
    let ExerciseSheet { id, status, message, .. } = sheet;
    let colour = style::of(progress(sheet.has_passed));
    write!(out, "{BOLD}{id}{BOLD:#}: {colour}{status}{colour:#}\n\n{message}")?;
    sheet.hints.iter().try_for_each(|(_, hint)| writeln!(out, "\n{hint}"))?;

    let Some(Recording { replay, tick }) = &sheet.recording else { return Ok(()) };
    let saved = fs::create_dir_all(project.root.join(".course"))
        .and_then(|()| lesson_kit::save(&project.root.join(FAILURE_FILE), replay, Overwrite::Yes));
    let here = std::env::current_dir()?;
    let depth = here.strip_prefix(&project.root).map_or(0, |below| below.iter().count());
    let file = "../".repeat(depth) + FAILURE_FILE;
    match saved {
        Ok(()) => writeln!(out, "\nWatch it:  cargo course lab --replay {file} --tick {tick}"),
        Err(error) => writeln!(out, "\nThe replay could not be saved as {file}: {error}"),
    }
}
