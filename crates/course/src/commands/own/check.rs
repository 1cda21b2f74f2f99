use std::fs;
use std::io::{self, Write};
use std::path::Path;

use checker::exit::{Error, Exit};
use checker::marking::{self, printable_lines};
use checker::progress::Progress;
use lesson_kit::Overwrite;
use lesson_kit::exercise::{Judgement, Recording};
use lesson_kit::lab_message::ExerciseSheet;

use crate::project::Project;
use crate::style::{self, BOLD};

const FAILURE_FILE: &str = ".course/failure.toml";

pub(crate) fn run(project: &Project) -> Result<Exit, Error> {
    let sheet = verdict(project, &project.build()?.program()?)?;
    match write_verdict(&mut anstream::stdout().lock(), project, &sheet) {
        // A reader that leaves early must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if sheet.has_passed { Exit::Success } else { Exit::Failure }),
    }
}

pub(super) fn verdict(project: &Project, program: &Path) -> Result<ExerciseSheet, Error> {
    let (judgement, remarks) = marking::run_check(&project.root, program)?;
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
            sheet
                .hints
                .extend(Some(("Hint".to_owned(), failure.hint)).filter(|it| !it.1.is_empty()));
        }
        Judgement::Unwritten { .. } => sheet.headline = "Every `todo!()` is replaced.".to_owned(),
        Judgement::Passed { .. } => {}
    }
    Ok(sheet)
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
