//! Builds exercises' harnesses, and reads what Cargo says about them.

use std::collections::{BTreeMap, BTreeSet};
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
/// Each harness reads it, and Cargo builds a program again when such a variable changes.
const BUILD_VARIABLE: &str = "COURSE_BUILD";
const QUIETLY: [&str; 2] = ["--quiet", "--message-format=json-diagnostic-rendered-ansi"];

/// What came of one program.
#[derive(Default)]
pub struct Build {
    /// `None` if it does not compile.
    pub program: Option<PathBuf>,
    pub errors: String,
    pub warnings: String,
}

impl Build {
    /// Or the compiler's errors.
    pub fn program(self) -> Result<PathBuf, Error> {
        let errors = lesson_kit::exercise::with_upgrade_steps(&self.errors);
        self.program
            .ok_or_else(|| Error::Unusable(format!("your game does not compile.\n\n{errors}")))
    }

    pub fn note(&mut self, said: Diagnostic) {
        let text = said.rendered.unwrap_or_default();
        match said.level {
            DiagnosticLevel::Error => self.errors += &text,
            DiagnosticLevel::Warning => self.warnings += &text,
            _ => {}
        }
    }

    fn has_fault_in_source(&self) -> bool {
        self.errors.contains(".rs:")
    }
}

/// `verb` is `build`, or another of Cargo's commands.
pub fn command(verb: &str, folder: &Path) -> Command {
    let mut cargo = launcher::cargo();
    cargo.current_dir(folder).arg(verb);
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

/// Builds a program that may take minutes, with Cargo's progress and errors in sight.
pub fn build_in_sight(cargo: &mut Command, name: &str) -> Result<PathBuf, Error> {
    let finished = child::capture_stdout(cargo.arg("--message-format=json-render-diagnostics"))?;
    let program = read_messages(&finished.stdout).remove(name).and_then(|build| build.program);
    program
        .ok_or_else(|| Error::Unusable(format!("the {name} did not build, for the reason above")))
}

/// Builds one program, and keeps what the compiler says of it and of its libraries.
pub fn build_quietly(cargo: &mut Command, name: &str) -> Result<Build, Error> {
    let finished = child::capture(cargo.args(QUIETLY).args(["--bin", name]), SLOW_BUILD_NOTICE)?;
    let mut by_target = read_messages(&finished.stdout);
    let mut build = by_target.remove(name).unwrap_or_default();
    build.errors.extend(by_target.into_values().map(|other| other.errors).chain([finished.stderr]));
    Ok(build)
}

/// Builds each from the student's file as it is now.
pub fn build(checkout: &Checkout, exercises: &[&Exercise]) -> Result<Vec<Build>, Error> {
    let mut builds = BTreeMap::new();
    for (features, group) in by_features(checkout, exercises) {
        warn_of_features(group[0], &features);
        let ids = group.iter().map(|it| it.id);
        builds.extend(ids.zip(build_together(checkout, &group, &features)?));
    }
    let with_plain_paths = |exercise: &&Exercise| {
        let Build { program, errors, warnings } = builds.remove(exercise.id)?;
        let [errors, warnings] = [errors, warnings].map(|it| exercise.with_plain_paths(&it));
        Some(Build { program, errors, warnings })
    };
    Ok(exercises.iter().filter_map(with_plain_paths).collect())
}

/// Built together, they would all be built with the features that only some of them need.
fn by_features<'e>(
    checkout: &Checkout,
    exercises: &[&'e Exercise],
) -> BTreeMap<Vec<String>, Vec<&'e Exercise>> {
    let (mut by_lesson, mut groups) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for &exercise in exercises {
        let lesson = (checkout.syllabus().pack_of(exercise), exercise.lesson());
        let features = by_lesson.entry(lesson).or_insert_with(|| checkout.features_for(exercise));
        groups.entry(features.clone()).or_default().push(exercise);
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

/// It compiles each harness anew.
pub fn for_harnesses(checkout: &Checkout, exercises: &[&Exercise], features: &[String]) -> Command {
    let mut cargo = command("build", checkout.root());
    cargo.args(QUIETLY).args(["--profile=course", "--keep-going"]);
    // By the files' dates alone, Cargo would overlook an answer that was copied in with an old one.
    #[expect(clippy::disallowed_methods, reason = "any new value will do")]
    cargo.env(BUILD_VARIABLE, format!("{:?}", SystemTime::now()));
    // With `course` named, the libraries get the features that they were built with for it.
    let shares_them = features.is_empty() && checkout.path("crates/course").is_dir();
    let packs = exercises.iter().map(|it| checkout.syllabus().pack_of(it));
    let packages: BTreeSet<_> = packs.chain(shares_them.then_some("course")).collect();
    cargo.args(features.iter().flat_map(|feature| ["--features", feature]));
    cargo.args(packages.iter().flat_map(|package| ["--package", package]));
    cargo.args(exercises.iter().map(|exercise| format!("--test={}", exercise.target())));
    cargo
}

fn build_together(
    checkout: &Checkout,
    exercises: &[&Exercise],
    features: &[String],
) -> Result<Vec<Build>, Error> {
    let finished =
        child::capture(&mut for_harnesses(checkout, exercises, features), SLOW_BUILD_NOTICE)?;

    let mut by_target = read_messages(&finished.stdout);
    let builds: Vec<Build> =
        exercises.iter().map(|it| by_target.remove(&it.target()).unwrap_or_default()).collect();
    for build in &builds {
        if build.program.is_none() && !build.has_fault_in_source() {
            let elsewhere: String = by_target.into_values().map(|other| other.errors).collect();
            return Err(Error::Unusable(format!(
                "Cargo could not build the check, and the cause is not in your answer. If you have \
                 changed a lesson's `src`, `cargo course restore` puts it back, and keeps your \
                 version. For any other file, `git status` shows what has changed.\n\n{elsewhere}{}{}",
                build.errors, finished.stderr
            )));
        }
    }
    Ok(builds)
}

pub fn read_messages(lines: &str) -> BTreeMap<String, Build> {
    let mut builds = BTreeMap::<String, Build>::new();
    // Nearly every line only says that a library is ready, and reading those would slow each save.
    let telling = lines.lines().filter(|line| !line.contains(r#""executable":null"#));
    for message in telling.filter_map(|line| serde_json::from_str(line).ok()) {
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
