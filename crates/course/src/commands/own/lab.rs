//! Opens a project's game in the course's own lab, and updates it after each save.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use checker::checkout::course_root;
use checker::child;
use checker::exit::{Error, Exit};
use lesson_kit::lab_message::ToLab;
use tempfile::TempPath;

use super::check;
use crate::open_lab::{self, Builds, CompileError, LabPipe};
use crate::project::Project;
use crate::saves::{SaveEvent, Saves};

const PATHS_TO_FOLLOW: [&str; 4] = ["Cargo.toml", "src", "tools", "replays"];

pub(crate) fn run(project: &Project, arguments: &[OsString]) -> Result<Exit, Error> {
    let saves = Saves::new(&project.root, PATHS_TO_FOLLOW.map(String::from).into(), false);
    let first = project.build()?.program()?;
    let (folder, mut lab) = open_lab::build_lab(course_root()?)?;
    let (to_check, checks) = mpsc::channel();
    let mut builder =
        ProjectBuilder { project, builds: Builds::new(folder.path()), latest: first, to_check };
    let first = builder.publish()?;
    writeln!(io::stdout(), "Leave the lab open: it follows your saves.")?;

    let (lab, input, output) = child::spawn_piped(
        lab.arg("--project").arg("--checkout").arg(&project.root).args(arguments),
    )?;
    let pipe = LabPipe::new(input);
    pipe.send(&first);
    thread::scope(|scope| {
        scope.spawn(|| open_lab::relay(output, drop));
        scope.spawn(|| builder.follow(saves, &pipe));
        scope.spawn(|| check_each(project, checks, &pipe));
        open_lab::wait_until_closed(lab)
    })
}

struct ProjectBuilder<'a> {
    project: &'a Project,
    builds: Builds<'a>,
    /// Where Cargo leaves the last program that compiled.
    latest: PathBuf,
    to_check: Sender<TempPath>,
}

impl ProjectBuilder<'_> {
    /// Runs until `course` is interrupted.
    fn follow(mut self, mut saves: Saves<()>, pipe: &LabPipe) {
        while let Ok(SaveEvent::Saved(files)) = saves.wait() {
            if files.iter().all(|file| file.starts_with("replays")) {
                self.check_again().unwrap_or_else(|error| pipe.send(&open_lab::broken(error)));
            } else {
                pipe.send(&self.build().unwrap_or_else(open_lab::broken));
            }
        }
    }

    fn build(&mut self) -> Result<ToLab, Error> {
        let build = self.project.build()?;
        let headline = || Error::Unusable(CompileError::first_in(&build.all_errors()).to_string());
        self.latest = build.program.clone().ok_or_else(headline)?;
        self.publish()
    }

    /// Starts the check of the latest program, and returns the message that gives it to the lab.
    fn publish(&mut self) -> Result<ToLab, Error> {
        self.check_again()?;
        Ok(ToLab::Built(self.builds.keep(&self.latest)?))
    }

    fn check_again(&mut self) -> Result<(), Error> {
        let copy = TempPath::try_from_path(self.builds.keep(&self.latest)?)?;
        // The thread that checks ends only when `course` does.
        let _ = self.to_check.send(copy);
        Ok(())
    }
}

fn check_each(project: &Project, programs: Receiver<TempPath>, pipe: &LabPipe) {
    while let Ok(program) = programs.recv() {
        let newest = programs.try_iter().last().unwrap_or(program);
        pipe.send(&ToLab::Checking);
        if let Ok(sheet) = check::verdict(project, Path::new(&newest)) {
            pipe.send(&ToLab::Sheet(Box::new(sheet)));
        }
    }
}
