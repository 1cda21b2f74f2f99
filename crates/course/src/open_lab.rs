//! A lab that `course` has opened: the pipes to it, and the builds that it is handed.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::{Mutex, PoisonError};
use std::{env, fmt, fs};

use checker::exit::{Error, Exit};
use checker::{cargo, child};
use lesson_kit::lab_message::{FROM_LAB_PREFIX, FromLab, ToLab};
use tempfile::TempDir;

/// The lab quits when this closes, so it always ends with `course`.
pub(crate) struct LabPipe(Mutex<ChildStdin>);

impl LabPipe {
    pub(crate) fn new(input: ChildStdin) -> Self {
        Self(Mutex::new(input))
    }

    pub(crate) fn send(&self, message: &ToLab) {
        let line = serde_json::to_string(message).unwrap_or_default() + "\n";
        // A lab that has gone is noticed by the thread that waits for it.
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(line.as_bytes());
    }
}

/// Gives each message to `send`, and the rest of what the lab prints to the terminal.
pub(crate) fn relay(output: ChildStdout, send: impl Fn(FromLab)) {
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        match line
            .strip_prefix(FROM_LAB_PREFIX)
            .and_then(|it| serde_json::from_str::<FromLab>(it).ok())
        {
            Some(message) => send(message),
            None => drop(writeln!(io::stdout(), "{line}")),
        }
    }
}

/// Waits for the lab to close, and then ends every thread that waits for a save.
pub(crate) fn wait_until_closed(lab: Child) -> Result<Exit, Error> {
    let status = child::wait_or_kill(lab);
    child::interrupt();
    match status?.code() {
        Some(0) => Ok(Exit::Success),
        _ => Err(Error::Unusable("the lab stopped, for the reason above".to_owned())),
    }
}

/// Builds the lab of the course in `root`. See [`copy_of`].
pub(crate) fn build_lab(root: &Path) -> Result<(TempDir, Command), Error> {
    let mut cargo = cargo::command("build", root);
    copy_of(&cargo::build_with_progress(cargo.args(["--package=lab", "--bin=lab"]), "lab")?)
}

/// Windows lets nothing replace a program that is running, so an open lab would stop a build.
pub(crate) fn copy_of(program: &Path) -> Result<(TempDir, Command), Error> {
    let cannot = || Error::cannot(format!("copy {}", program.display()));
    let beside = program.parent().unwrap_or(program);
    let folder = TempDir::with_prefix_in("open-lab-", beside).map_err(cannot())?;
    let copy = folder.path().join(program.file_name().unwrap_or_default());
    fs::copy(program, &copy).map_err(cannot())?;
    Ok((folder, Command::new(copy)))
}

/// Each build gets a file of its own, so none that is running is written over.
pub(crate) struct Builds<'a> {
    folder: &'a Path,
    count: u32,
}

impl<'a> Builds<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder, count: 0 }
    }

    pub(crate) fn keep(&mut self, program: &Path) -> Result<PathBuf, Error> {
        self.count += 1;
        let kept = self.folder.join(format!("your-code-{}{}", self.count, env::consts::EXE_SUFFIX));
        fs::copy(program, &kept).map_err(Error::cannot(format!("copy {}", program.display())))?;
        Ok(kept)
    }
}

pub(crate) fn broken(error: Error) -> ToLab {
    ToLab::Broken(format!("{error} The last good code keeps playing."))
}

/// The first of a build's errors.
pub(crate) struct CompileError {
    /// With forward slashes. It is empty if the error is in no file.
    pub(crate) file: String,
    pub(crate) line: String,
    pub(crate) what: String,
}

impl CompileError {
    pub(crate) fn first_in(errors: &str) -> Self {
        let errors = anstream::adapter::strip_str(errors).to_string();
        let first_line = errors.lines().next().unwrap_or("the build failed");
        let what = first_line.split_once(": ").map_or(first_line, |(_, what)| what).to_owned();
        let place = errors.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        let place = place.unwrap_or_default().replace('\\', "/");
        let (file, line) =
            place.rsplit_once(':').and_then(|(rest, _)| rest.rsplit_once(':')).unwrap_or_default();
        Self { file: file.to_owned(), line: line.to_owned(), what }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, what } = self;
        if file.is_empty() {
            write!(out, "{what}.")
        } else {
            write!(out, "{file}, line {line}: {what}.")
        }
    }
}
