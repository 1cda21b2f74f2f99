//! What `cargo course` does last, in a checkout or in a student's project. It may change.

use std::io;
use std::process::{Command, ExitCode};

/// `course` takes this process's place, so that Ctrl+C and a kill reach it.
#[cfg(unix)]
pub fn hand_over(course: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(course))
}

/// Runs `course` to its end.
#[cfg(not(unix))]
pub fn hand_over(course: &mut Command) -> io::Result<ExitCode> {
    Ok(ExitCode::from(course.status()?.code().and_then(|it| it.try_into().ok()).unwrap_or(2)))
}
