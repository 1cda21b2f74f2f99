//! Compiles answers to one exercise, and links them into one program.
//!
//! Linking takes longer than compiling an answer and checking it, so several answers share a link.
//! Each is a crate of its own, and is later run in a process of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use checker::cargo::Build;
use checker::checkout::Checkout;
use checker::child;
use checker::compiler::Compilation;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use parcel::Files;

use crate::hand_ins::Answer;

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);
/// Makes a library of a harness.
const ENTRY: &str = "
#[doc(hidden)]
pub fn run_the_check() -> ::std::process::ExitCode {
    ::std::process::Termination::report(main())
}
";

pub(super) struct Forge<'a> {
    pub(super) checkout: &'a Checkout,
    pub(super) exercise: &'static Exercise,
    pub(super) compilation: &'a Compilation,
}

pub(super) type Product = Result<Made, Unmade>;

pub(super) struct Made {
    pub(super) file: PathBuf,
    pub(super) warnings: String,
}

pub(super) enum Unmade {
    /// The compiler's errors.
    Faulty(String),
    /// The cause may not be in the answer.
    GaveUp(String),
}

impl Forge<'_> {
    /// Makes a library in `folder`, whose name is the answer's among those that are linked.
    pub(super) fn compile(&self, answer: &Answer, folder: &Path) -> Result<Product, Error> {
        parcel::write_all(&self.files(answer)?, folder)
            .map_err(Error::cannot("write a temporary file"))?;
        self.run(
            folder,
            &["--crate-type=rlib".to_owned(), format!("-Cmetadata={}", name_of(folder))],
        )
    }

    /// Makes a program in `folder`. Its argument is the name of the answer to check.
    pub(super) fn link(&self, libraries: &[&Path], folder: &Path) -> Result<Product, Error> {
        let names = Vec::from_iter(libraries.iter().map(|it| name_of(it.parent().unwrap_or(it))));
        let arms: String =
            names.iter().map(|it| format!("Some({it:?}) => {it}::run_the_check(),")).collect();
        let main = format!(
            "fn main() -> std::process::ExitCode {{ match std::env::args().nth(1).as_deref() {{ \
             {arms} _ => std::process::ExitCode::FAILURE }} }}"
        );
        let files = Files::from([(self.harness(), main.into())]);
        parcel::write_all(&files, folder).map_err(Error::cannot("write a temporary file"))?;
        let links = names
            .iter()
            .zip(libraries)
            .map(|(name, it)| format!("--extern={name}={}", it.display()));
        self.run(folder, &Vec::from_iter(links))
    }

    fn harness(&self) -> String {
        format!("{}/harness.rs", self.checkout.folder_of(self.exercise))
    }

    /// The harness and the answer, each where a checkout has it.
    fn files(&self, answer: &Answer) -> Result<Files, Error> {
        let harness = self.harness();
        let text = fs::read_to_string(self.checkout.path(&harness));
        let text = text.map_err(Error::cannot(format!("read {harness}")))? + ENTRY;
        let mut files = Files::from([
            (harness, text.into()),
            (self.exercise.file(), answer.text.clone().into()),
        ]);
        // A file name that a student chose may not be one that this system can write.
        for (number, (name, text)) in answer.scenarios.iter().enumerate() {
            let is_plain = name.len() < 100
                && name.chars().all(|it| it.is_alphanumeric() || " .-_".contains(it));
            let name = if is_plain { name.clone() } else { format!("scenario-{number}.toml") };
            files.insert(
                format!("crates/{}/exercises/replays/{name}", self.exercise.lesson()),
                text.clone().into(),
            );
        }
        Ok(files)
    }

    fn run(&self, folder: &Path, more_arguments: &[String]) -> Result<Product, Error> {
        let mut compilation = self.compilation.clone();
        if let Some(out) = compilation.out_folder() {
            *out = folder.to_string_lossy().into_owned();
        }
        // The next answer is another student's, so nothing is worth keeping for it.
        let arguments = &mut compilation.arguments;
        if let Some(at) = arguments.iter().position(|it| it.starts_with("incremental=")) {
            arguments.drain(at - 1..=at);
        }
        let pack = folder.join("crates").join(self.checkout.syllabus().pack_of(self.exercise));
        let mut compiler = compilation.command();
        compiler.args(more_arguments).current_dir(folder).env("CARGO_MANIFEST_DIR", pack);

        let finished = child::capture_within(&mut compiler, TIME_TO_COMPILE)?;
        let build = Build::by_compiler(&finished);
        let plain = |text: &str| self.exercise.with_plain_paths(text);
        Ok(match build.program {
            Some(ref file) => Ok(Made { file: file.clone(), warnings: plain(&build.warnings) }),
            None if build.has_fault_in_source() => Err(Unmade::Faulty(plain(&build.errors))),
            None => Err(Unmade::GaveUp(format!(
                "The compiler gave up, or was stopped after {} seconds ({}).\n\n{}",
                TIME_TO_COMPILE.as_secs(),
                finished.status,
                finished.stderr
            ))),
        })
    }
}

pub(super) fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
