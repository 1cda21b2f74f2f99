//! What `cargo course` does last, in a checkout or in a student's project. It may change.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

/// The package that has this command, if it is not `course` itself.
pub fn package_with(command: &OsStr) -> Option<&'static str> {
    match command.to_str()? {
        "update" | "add" => Some("updater"),
        "mark" | "pack" | "handout" | "autograder" | "grade" => Some("classroom"),
        _ => None,
    }
}

/// The checkout that this program was built from, which projects and teachers' packs depend on.
pub fn course_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("it is in `crates`")
}

/// Builds and runs a program of the course in `root`, from any folder. Its arguments go after `--`.
pub fn tool(root: &Path, package: &str) -> Command {
    let mut cargo = cargo();
    cargo.args(["run", "--profile=course", "--package", package, "--manifest-path"]);
    cargo.arg(root.join("Cargo.toml")).arg("--config").arg(root.join(".cargo/config.toml"));
    cargo
}

/// The Cargo that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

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
