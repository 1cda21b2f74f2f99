//! Opens a project's game in the course's own lab, and keeps it up with each save.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use checker::checkout::course_root;
use checker::child;
use checker::exit::{Error, Exit};
use lesson_kit::lab_message::{FromLab, ToLab};
use tempfile::TempPath;

use super::check;
use crate::open_lab::{self, Builds, Channel, CompileError};
use crate::project::Project;
use crate::stamp::Stamp;

/// A project has so few files that looking at them costs nothing.
const LOOK_EVERY: Duration = Duration::from_millis(40);

pub(crate) fn run(project: &Project, arguments: &[OsString]) -> Result<Exit, Error> {
    let stamp = project.code_stamp();
    let first = project.build()?.program()?;
    let (folder, mut lab) = open_lab::built_in(course_root()?)?;
    let (to_check, checks) = mpsc::channel();
    let mut builder =
        Builder { project, builds: Builds::new(folder.path()), latest: first, to_check };
    let first = builder.hand_out()?;
    writeln!(io::stdout(), "Leave the lab open: it follows your saves.")?;

    let (lab, input, output) = child::spawn_piped(
        lab.arg("--project").arg("--checkout").arg(&project.root).args(arguments),
    )?;
    let channel = Channel::new(input);
    channel.send(&first);
    thread::scope(|scope| {
        scope.spawn(|| open_lab::relay(output, |_: FromLab| {}));
        scope.spawn(|| builder.follow(stamp, &channel));
        scope.spawn(|| check_each(project, checks, &channel));
        open_lab::wait_until_closed(lab)
    })
}

struct Builder<'a> {
    project: &'a Project,
    builds: Builds<'a>,
    /// Where Cargo leaves the last program that compiled.
    latest: PathBuf,
    to_check: Sender<TempPath>,
}

impl Builder<'_> {
    /// Goes on until `course` is interrupted.
    fn follow(mut self, mut code: Stamp, channel: &Channel) {
        let mut replays = self.project.replays_stamp();
        while child::unless_interrupted().is_ok() {
            thread::sleep(LOOK_EVERY);
            let is_new = |old: &mut Stamp, new: Stamp| std::mem::replace(old, new) != *old;
            if is_new(&mut code, self.project.code_stamp()) {
                // Some editors empty a file and then fill it.
                thread::sleep(LOOK_EVERY / 2);
                code = self.project.code_stamp();
                channel.send(&self.build().unwrap_or_else(open_lab::broken));
            } else if is_new(&mut replays, self.project.replays_stamp()) {
                self.check_again().unwrap_or_else(|error| channel.send(&open_lab::broken(error)));
            }
        }
    }

    fn build(&mut self) -> Result<ToLab, Error> {
        let build = self.project.build()?;
        let headline = || Error::Unusable(CompileError::first_in(&build.errors).to_string());
        self.latest = build.program.clone().ok_or_else(headline)?;
        self.hand_out()
    }

    fn hand_out(&mut self) -> Result<ToLab, Error> {
        self.check_again()?;
        Ok(ToLab::Built(self.builds.keep(&self.latest)?))
    }

    fn check_again(&mut self) -> Result<(), Error> {
        let copy = TempPath::try_from_path(self.builds.keep(&self.latest)?)?;
        // The checker ends only when `course` does.
        let _ = self.to_check.send(copy);
        Ok(())
    }
}

fn check_each(project: &Project, programs: Receiver<TempPath>, channel: &Channel) {
    while let Ok(program) = programs.recv() {
        let newest = programs.try_iter().last().unwrap_or(program);
        channel.send(&ToLab::Checking);
        if let Ok(sheet) = check::verdict(project, Path::new(&newest)) {
            channel.send(&ToLab::Sheet(Box::new(sheet)));
        }
    }
}
