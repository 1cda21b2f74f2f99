//! Builds and runs the course's programs, from a checkout or a student's project. It may change.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

/// The package that has this command, if it is not `course` itself.
pub fn package_for(command: &OsStr) -> Option<&'static str> {
    match command.to_str()? {
        "update" | "add" => Some("updater"),
        "mark" | "pack" | "handout" | "autograder" | "grade" => Some("classroom"),
        _ => None,
    }
}

/// The checkout that this program was built from, which projects and teachers' packs depend on.
pub fn course_root() -> &'static Path {
    // This has Cargo build it again in another folder: see `.cargo/config.toml`.
    const _: Option<&str> = option_env!("COURSE_ROOT");
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("it is in `crates/course`")
}

/// Builds a program of the course in `root`, from any folder. Cargo prints its progress.
pub fn build(root: &Path, package: &str) -> io::Result<()> {
    match cargo_on("build", root, package).status()?.success() {
        true => Ok(()),
        false => Err(io::Error::other(format!("`{package}` did not build, for the reason above"))),
    }
}

/// Runs such a program. Cargo adds nothing to what it prints.
pub fn tool(root: &Path, package: &str) -> Command {
    let mut cargo = cargo_on("run", root, package);
    cargo.args(["--quiet", "--"]);
    cargo
}

fn cargo_on(verb: &str, root: &Path, package: &str) -> Command {
    let mut cargo = cargo();
    cargo.args([verb, "--profile=course", "--package", package, "--manifest-path"]);
    cargo.arg(root.join("Cargo.toml")).arg("--config").arg(root.join(".cargo/config.toml"));
    cargo
}

/// The Cargo that started this program.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // A project has no such variable when its owner builds it, and a change would build it again.
    cargo.env_remove("COURSE_ROOT");
    cargo
}

/// `course` takes this process's place, so that Ctrl+C and a kill reach it.
#[cfg(unix)]
pub fn exec(course: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(course))
}

/// Runs `course` to its end.
#[cfg(not(unix))]
pub fn exec(course: &mut Command) -> io::Result<ExitCode> {
    Ok(ExitCode::from(course.status()?.code().and_then(|it| it.try_into().ok()).unwrap_or(2)))
}
