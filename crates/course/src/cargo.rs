//! Builds exercises' harnesses and the lab, and reads what Cargo says about them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;
use lesson_kit::exercise::Exercise;

use crate::checkout::Checkout;
use crate::child;
use crate::exit::Error;

const EXCUSE: &str = "Building. This takes longer the first time, or while another build runs...";
/// `lab/src/bin/my-lab.rs` includes the file that this variable names.
const LAB_MAIN_VARIABLE: &str = "COURSE_LAB_MAIN";

/// What came of one harness.
#[derive(Default)]
pub(crate) struct Build {
    /// `None` if it does not compile.
    pub(crate) program: Option<PathBuf>,
    pub(crate) errors: String,
    pub(crate) warnings: String,
    was_reused: bool,
}

fn build_command(checkout: &Checkout) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(checkout.root()).arg("build");
    cargo
}

/// Builds the lab around the `main` in this file, with Cargo's progress and errors in sight.
pub(crate) fn build_lab(checkout: &Checkout, main: &str) -> Result<PathBuf, Error> {
    let mut cargo = build_command(checkout);
    cargo.args(["--package=lab", "--bin=my-lab", "--features=my-lab"]);
    cargo.arg("--message-format=json-render-diagnostics");
    let finished = child::capture_stdout(cargo.env(LAB_MAIN_VARIABLE, checkout.path(main)))?;
    let program = read_messages(&finished.stdout).remove("my-lab").and_then(|build| build.program);
    program.ok_or_else(|| Error::Unusable("the lab did not build, for the reason above".to_owned()))
}

/// Builds each from the student's file as it is now.
pub(crate) fn build(checkout: &Checkout, exercises: &[&Exercise]) -> Result<Vec<Build>, Error> {
    let builds = build_once(checkout, exercises)?;
    // Cargo goes by the files' dates, so it overlooks an answer that was copied in with an old one.
    let reused = builds.iter().filter(|build| build.was_reused).flat_map(|build| &build.program);
    let removed = reused.filter(|program| fs::remove_file(program).is_ok()).count();
    if removed == 0 { Ok(builds) } else { build_once(checkout, exercises) }
}

fn build_once(checkout: &Checkout, exercises: &[&Exercise]) -> Result<Vec<Build>, Error> {
    if exercises.is_empty() {
        return Ok(Vec::new());
    }
    let mut cargo = build_command(checkout);
    cargo.args(["--profile=course", "--quiet", "--keep-going"]);
    cargo.arg("--message-format=json-diagnostic-rendered-ansi");
    // With `course` named, the libraries get the features that they were built with for it.
    let packages: BTreeSet<_> =
        exercises.iter().map(|it| checkout.syllabus().pack_of(it)).chain(["course"]).collect();
    cargo.args(packages.iter().flat_map(|package| ["--package", package]));
    cargo.args(exercises.iter().map(|exercise| format!("--test={}", exercise.target())));
    let finished = child::capture(&mut cargo, EXCUSE)?;

    let mut by_target = read_messages(&finished.stdout);
    let mut builds: Vec<Build> =
        exercises.iter().map(|it| by_target.remove(&it.target()).unwrap_or_default()).collect();
    for (build, exercise) in builds.iter_mut().zip(exercises) {
        let has_fault_in_source = build.errors.contains(".rs:");
        if build.program.is_none() && !has_fault_in_source {
            let elsewhere: String = by_target.into_values().map(|other| other.errors).collect();
            return Err(Error::Unusable(format!(
                "Cargo could not build the check, and the cause is not in your answer. If you have \
                 changed a lesson's `src`, `cargo course restore` puts it back, and keeps your \
                 version. For any other file, `git status` shows what has changed.\n\n{elsewhere}{}{}",
                build.errors, finished.stderr
            )));
        }
        build.errors = exercise.with_plain_paths(&build.errors);
        build.warnings = exercise.with_plain_paths(&build.warnings);
    }
    Ok(builds)
}

fn read_messages(lines: &str) -> BTreeMap<String, Build> {
    let mut builds = BTreeMap::<String, Build>::new();
    for message in Message::parse_stream(lines.as_bytes()).map_while(Result::ok) {
        match message {
            Message::CompilerArtifact(artifact) => {
                let build = builds.entry(artifact.target.name).or_default();
                (build.program, build.was_reused) =
                    (artifact.executable.map(Into::into), artifact.fresh);
            }
            Message::CompilerMessage(said) => {
                let build = builds.entry(said.target.name).or_default();
                let text = said.message.rendered.unwrap_or_default();
                match said.message.level {
                    DiagnosticLevel::Error => build.errors += &text,
                    DiagnosticLevel::Warning => build.warnings += &text,
                    _ => {}
                }
            }
            _ => {}
        }
    }
    builds
}
