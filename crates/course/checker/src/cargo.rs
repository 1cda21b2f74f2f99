//! Runs Cargo, and reads what it says. Every answer and every project is built by `build`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use lesson_kit::exercise::Exercise;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::checkout::Checkout;
use crate::child;
use crate::exit::Error;

pub const SLOW_BUILD_NOTICE: &str =
    "Building. This takes longer the first time, or while another build runs...";
const NOT_THE_ANSWER: &str = "Cargo could not build the check, and the cause is not in your answer. \
    If you have changed a lesson's `src`, `cargo course restore` puts it back, and keeps your version. \
    For any other file, `git status` shows what has changed.";
/// Each harness reads it, and Cargo builds a program again when such a variable changes.
const BUILD_VARIABLE: &str = "COURSE_BUILD";

/// The result of building one program.
#[derive(Default)]
pub struct Build {
    /// `None` if it does not compile.
    pub program: Option<PathBuf>,
    pub errors: String,
    pub warnings: String,
    /// The errors of its libraries, and of Cargo itself.
    pub other_errors: String,
}

impl Build {
    /// Fails with the compiler's errors if there is none.
    pub fn program(self) -> Result<PathBuf, Error> {
        let errors = lesson_kit::exercise::with_upgrade_steps(&self.all_errors());
        let why = format!("your game does not compile.\n\n{}", errors.trim_end());
        self.program.ok_or(Error::Unusable(why))
    }

    pub fn all_errors(&self) -> String {
        format!("{}{}", self.errors, self.other_errors)
    }

    pub fn note(&mut self, said: Diagnostic) {
        let text = said.rendered.unwrap_or_default();
        match said.level {
            DiagnosticLevel::Error => self.errors += &text,
            DiagnosticLevel::Warning => self.warnings += &text,
            _ => {}
        }
    }
}

/// `verb` is `build`, or another of Cargo's commands.
pub fn command(verb: &str, folder: &Path) -> Command {
    let mut cargo = launcher::cargo();
    cargo.current_dir(folder).arg(verb);
    cargo
}

/// A `cargo build` whose output [`read_messages`] can read.
pub fn quiet_build(folder: &Path) -> Command {
    let mut cargo = command("build", folder);
    cargo.args(["--quiet", "--message-format=json-diagnostic-rendered-ansi"]);
    cargo
}

/// What Cargo says of a workspace and its own packages.
pub fn metadata<T: DeserializeOwned>(root: &Path) -> Result<T, Error> {
    let mut cargo = command("metadata", root);
    let said = child::capture(cargo.args(["--no-deps", "--format-version=1"]), SLOW_BUILD_NOTICE)?;
    serde_json::from_str(&said.stdout).map_err(|_| {
        Error::Unusable(format!("Cargo cannot read {}.\n\n{}", root.display(), said.stderr))
    })
}

/// Where a workspace is built.
#[derive(Deserialize)]
pub struct Folders {
    pub target_directory: PathBuf,
    build_directory: PathBuf,
}

impl Folders {
    pub fn of(root: &Path) -> Result<Self, Error> {
        metadata(root)
    }

    /// Like [`command`], for another workspace that is to be built in these folders too.
    pub fn command(&self, verb: &str, folder: &Path) -> Command {
        let mut cargo = command(verb, folder);
        self.lend_to(&mut cargo);
        cargo
    }

    pub fn lend_to(&self, cargo: &mut Command) {
        cargo.env("CARGO_TARGET_DIR", &self.target_directory);
        cargo.env("CARGO_BUILD_BUILD_DIR", &self.build_directory);
    }
}

/// Builds a program with Bevy, which may take minutes. Cargo prints its progress and errors.
pub fn build_with_progress(cargo: &mut Command, name: &str) -> Result<PathBuf, Error> {
    let finished = child::capture_stdout(cargo.arg("--message-format=json-render-diagnostics"))?;
    let program = read_messages(&finished.stdout).remove(name).and_then(|build| build.program);
    program
        .ok_or_else(|| Error::Unusable(format!("the {name} did not build, for the reason above")))
}

/// Runs a [`quiet_build`], and returns the result for each of these targets.
fn build(cargo: &mut Command, targets: &[String]) -> Result<Vec<Build>, Error> {
    let finished = child::capture(cargo, SLOW_BUILD_NOTICE)?;
    let mut by_target = read_messages(&finished.stdout);
    let builds = Vec::from_iter(targets.iter().map(|it| by_target.remove(it).unwrap_or_default()));
    let others = String::from_iter(by_target.into_values().map(|it| it.errors)) + &finished.stderr;
    Ok(builds.into_iter().map(|build| Build { other_errors: others.clone(), ..build }).collect())
}

/// Builds the child of a lab.
pub fn build_program(cargo: &mut Command, name: &str) -> Result<Build, Error> {
    Ok(build(cargo.args(["--bin", name]), &[name.to_owned()])?.remove(0))
}

/// Builds each exercise's harness, with the student's file as it is now.
pub fn build_harnesses(checkout: &Checkout, exercises: &[&Exercise]) -> Result<Vec<Build>, Error> {
    let mut all = Vec::new();
    for (features, group) in split_into_builds(checkout, exercises) {
        warn_of_features(group[0], &features);
        let targets: Vec<String> = group.iter().map(|it| it.target()).collect();
        all.extend(build(&mut for_harnesses(checkout, &group, &features), &targets)?);
    }
    for (build, exercise) in all.iter_mut().zip(exercises) {
        if build.program.is_none() && !build.errors.contains(".rs:") {
            return Err(Error::Unusable(format!("{NOT_THE_ANSWER}\n\n{}", build.all_errors())));
        }
        build.errors = exercise.with_plain_paths(&build.errors);
        build.warnings = exercise.with_plain_paths(&build.warnings);
    }
    Ok(all)
}

/// Splits the list, in order. In one build, every harness would get the features of all of them,
/// and two packs could have a target of one name.
fn split_into_builds<'e>(
    checkout: &Checkout,
    exercises: &[&'e Exercise],
) -> Vec<(Vec<String>, Vec<&'e Exercise>)> {
    let pack_of = |exercise| checkout.syllabus().pack_of(exercise);
    let mut groups = Vec::<(Vec<String>, Vec<&Exercise>)>::new();
    for lesson in exercises.chunk_by(|a, b| checkout.checks_folder(a) == checkout.checks_folder(b))
    {
        let features = checkout.features_for(lesson[0]);
        match groups.last_mut() {
            Some((last, group)) if *last == features && pack_of(group[0]) == pack_of(lesson[0]) => {
                group.extend(lesson);
            }
            _ => groups.push((features, lesson.to_vec())),
        }
    }
    groups
}

pub fn warn_of_features(exercise: &Exercise, features: &[String]) {
    if !features.is_empty() {
        let (id, features) = (exercise.id, features.join(", "));
        anstream::eprintln!(
            "{id} needs {features}. Building that takes a few minutes, the first time."
        );
    }
}

/// The command that compiles these harnesses of one pack, whatever the dates of their files.
pub fn for_harnesses(checkout: &Checkout, exercises: &[&Exercise], features: &[String]) -> Command {
    let mut cargo = quiet_build(checkout.root());
    cargo.args(["--profile=course", "--keep-going"]);
    // By the files' dates alone, Cargo would overlook an answer that was copied in with an old one.
    #[expect(clippy::disallowed_methods, reason = "any new value will do")]
    cargo.env(BUILD_VARIABLE, format!("{:?}", SystemTime::now()));
    // With `course` named, the libraries get the features that they were built with for it.
    let adds_course = features.is_empty() && checkout.path("crates/course").is_dir();
    let pack = checkout.syllabus().pack_of(exercises[0]);
    cargo.args(features.iter().flat_map(|feature| ["--features", feature]));
    cargo.args(["--package", pack]).args(adds_course.then_some("--package=course"));
    cargo.args(exercises.iter().map(|exercise| format!("--test={}", exercise.target())));
    cargo
}

/// What Cargo's JSON says of each target, by its name.
pub fn read_messages(lines: &str) -> BTreeMap<String, Build> {
    let mut builds = BTreeMap::<String, Build>::new();
    // Nearly every line only says that a library is ready, and reading those would slow each save.
    let relevant = lines.lines().filter(|line| !line.contains(r#""executable":null"#));
    for message in relevant.filter_map(|line| serde_json::from_str(line).ok()) {
        match message {
            Message::CompilerArtifact(artifact) => {
                let build = builds.entry(artifact.target.name).or_default();
                build.program = artifact.executable.map(Into::into);
            }
            Message::CompilerMessage(said) => {
                builds.entry(said.target.name).or_default().note(said.message);
            }
            _ => {}
        }
    }
    builds
}
