//! Opens a project's game in the course's own lab, and updates it after each save.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use checker::checkout::course_root;
use checker::child;
use checker::exit::{Error, Exit};
use checker::progress::Progress;
use lesson_kit::lab_message::{ExerciseSheet, FromLab, ToLab};

use super::{accept, check};
use crate::open_lab::{self, Builds, CompileError, LabPipe};
use crate::project::Project;
use crate::saves::{ASSETS, SaveEvent, Saves};

const PATHS_TO_FOLLOW: [&str; 6] = ["Cargo.toml", "src", "tools", "tests", "replays", ASSETS];

pub(crate) fn run(project: &Project, arguments: &[OsString]) -> Result<Exit, Error> {
    let saves = Saves::new(&project.root, PATHS_TO_FOLLOW.map(String::from).into(), false);
    let first = project.build()?.program()?;
    let (folder, mut lab) = open_lab::build_lab(course_root()?)?;
    let mut builds = Builds::new(folder.path());
    let first = ToLab::Built(builds.keep(&first)?);
    writeln!(io::stdout(), "Leave the lab open: it follows your saves.")?;

    let (lab, input, output) = child::spawn_piped(
        lab.arg("--project").arg("--checkout").arg(&project.root).args(arguments),
    )?;
    let (pipe, send) = (LabPipe::new(input), saves.sender());
    pipe.send(&first);
    let on_message = move |message| {
        if message == FromLab::Accept {
            send(());
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| open_lab::relay(output, on_message));
        scope.spawn(|| follow(project, saves, builds, &pipe));
        open_lab::wait_until_closed(lab)
    })
}

/// Runs until `course` is interrupted. A message asks to accept the scenarios.
fn follow(project: &Project, mut saves: Saves<()>, mut builds: Builds, pipe: &LabPipe) {
    while let Ok(event) = check_until_a_save(project, &mut saves, pipe) {
        let SaveEvent::Saved(files) = event else {
            let accepted = accept::run(project, Vec::new());
            accepted.map_or_else(|error| pipe.send(&open_lab::broken(error)), drop);
            continue;
        };
        if files.iter().any(|file| file.starts_with(ASSETS)) {
            pipe.send(&ToLab::AssetsSaved);
        }
        if !are_all_in(&files, &["tests", "replays", ASSETS].map(Path::new)) {
            pipe.send(&build(project, &mut builds).unwrap_or_else(open_lab::broken));
        }
    }
}

fn build(project: &Project, builds: &mut Builds) -> Result<ToLab, Error> {
    let build = project.build()?;
    let headline = || Error::Unusable(CompileError::first_in(&build.all_errors()).to_string());
    Ok(ToLab::Built(builds.keep(build.program.as_ref().ok_or_else(headline)?)?))
}

/// A save ends the check, which would keep the next build waiting.
fn check_until_a_save(
    project: &Project,
    saves: &mut Saves<()>,
    pipe: &LabPipe,
) -> Result<SaveEvent<()>, Error> {
    let is_outdated = Arc::new(AtomicBool::new(false));
    // The check itself writes there.
    let kept = Path::new("replays").join(lesson_kit::KEPT_FOLDER);
    thread::scope(|scope| {
        scope.spawn(|| send_verdict(project, &is_outdated, pipe));
        let mut event = saves.wait();
        while matches!(&event, Ok(SaveEvent::Saved(files)) if are_all_in(files, &[&kept])) {
            event = saves.wait();
        }
        is_outdated.store(true, Ordering::SeqCst);
        event
    })
}

fn send_verdict(project: &Project, is_outdated: &Arc<AtomicBool>, pipe: &LabPipe) {
    pipe.send(&ToLab::Checking);
    let sheet = match check::verdict(project, is_outdated) {
        Ok(sheet) => sheet,
        Err(Error::Interrupted) => return,
        Err(error) => ExerciseSheet {
            id: project.name().unwrap_or_default(),
            status: Progress::Failed.in_words().to_owned(),
            headline: "Your game compiles.".to_owned(),
            message: anstream::adapter::strip_str(&error.to_string()).to_string(),
            ..ExerciseSheet::default()
        },
    };
    pipe.send(&ToLab::Sheet(Box::new(sheet)));
}

fn are_all_in(files: &BTreeSet<PathBuf>, folders: &[&Path]) -> bool {
    files.iter().all(|file| folders.iter().any(|folder| file.starts_with(folder)))
}
