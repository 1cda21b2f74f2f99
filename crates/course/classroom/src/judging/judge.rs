//! Compiles and runs one answer, in a cell of its own.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use checker::checkout::{Checkout, NOT_UTF8};
use checker::child;
use checker::exit::Error;
use checker::marking::CheckedAnswer;
use checker::progress::Progress;
use lesson_kit::exercise::worker::{self, Done};
use lesson_kit::exercise::{Exercise, Judgement};
use parcel::Files;

use super::compiler::{Compiled, Compiler};
use super::verdict::{Ending, Verdict};
use crate::hand_ins::Answer;
use crate::sandbox::{Cell, NOT_STARTED, Role, Sandbox};

/// A check stops itself, by processor time. This is for an answer that prevents that. The clock
/// cannot tell such an answer from a busy machine, so it gives no verdict.
const TIME_TO_RUN: Duration = Duration::from_secs(300);
/// A busy machine makes the same work take more processor time too, but not this many times more.
/// So no load turns a pass into no points: between the two lies a doubt.
const PATIENCE: u32 = 4;
const MOST_BYTES_OF_AN_OUTCOME: u64 = 16 << 20;
/// The exit code of a panic outside the answer's thread, as when the disk is full.
const PANICKED: i32 = 101;

pub(super) struct Judge<'a> {
    pub(super) sandbox: &'a Sandbox,
    pub(super) compiler: &'a Compiler,
    pub(super) checkout: &'a Checkout,
    pub(super) exercise: &'static Exercise,
    pub(super) arguments: &'a [OsString],
    pub(super) seed: u32,
}

impl Judge<'_> {
    pub(super) fn judge(&self, answer: &Answer) -> Result<Verdict, Error> {
        let mut marked = self.blank(answer);
        if !answer.is_utf8 {
            marked.fail_for_encoding(&format!("your file {NOT_UTF8}"));
            return Ok(Verdict::of(marked, Ending::NotUtf8));
        }
        let cell = self.sandbox.cell()?;
        let plain = |text: &str| self.exercise.with_plain_paths(text);
        match self.compile(answer, &cell)? {
            Compiled::Program { file, warnings } => {
                let run = |patience| self.run(answer, (&cell, &file), &plain(&warnings), patience);
                let first = run(1)?;
                if first.ending != Ending::Stopped {
                    return Ok(first);
                }
                let second = run(PATIENCE)?;
                Ok(match second.ending {
                    Ending::Passed => Verdict { ending: Ending::Slow, ..first },
                    Ending::NotJudged => second,
                    _ => first,
                })
            }
            Compiled::Refused { errors, codes } => {
                marked.fail_to_compile(&plain(&errors));
                Ok(Verdict::of(marked, Ending::of_errors(&codes)))
            }
            Compiled::GaveUp(message) => {
                Ok(Verdict::of(CheckedAnswer { message, ..marked }, Ending::NotJudged))
            }
        }
    }

    /// The harness and the answer are each where a checkout has them.
    fn compile(&self, answer: &Answer, cell: &Cell) -> Result<Compiled, Error> {
        let harness = format!("{}/harness.rs", self.checkout.folder_of(self.exercise));
        let pack = self.checkout.syllabus().pack_of(self.exercise);
        let beside = answer.beside.iter().map(|(path, bytes)| {
            (format!("crates/{}/exercises/{path}", self.exercise.lesson()), bytes.clone())
        });
        let mut files = Files::from_iter(beside);
        files.insert(self.exercise.file(), answer.text.clone().into());
        // Bevy's macros read the manifest.
        for file in [harness.clone(), format!("crates/{pack}/Cargo.toml")] {
            let text = self.checkout.read(&file).map_err(Error::cannot(format!("read {file}")))?;
            files.insert(file, text.into());
        }
        if let Err(why) = parcel::write_all(&files, cell.folder()) {
            return Ok(Compiled::GaveUp(format!("Its files could not be written: {why}")));
        }

        self.compiler.compile(cell, &harness, |rustc| {
            rustc.args(self.arguments).env("CARGO_PKG_NAME", pack);
            rustc.env("CARGO_MANIFEST_DIR", cell.folder().join("crates").join(pack));
            rustc.arg("--crate-name").arg(self.exercise.target().replace('-', "_"));
        })
    }

    fn run(
        &self,
        answer: &Answer,
        (cell, program): (&Cell, &Path),
        warnings: &str,
        patience: u32,
    ) -> Result<Verdict, Error> {
        let mut marked = self.blank(answer);
        let done = match self.run_worker(cell, program, patience)? {
            Ok(done) => done,
            Err(message) => {
                return Ok(Verdict::of(CheckedAnswer { message, ..marked }, Ending::NotJudged));
            }
        };
        marked.take(done.judgement, warnings, &self.exercise.with_plain_paths(&done.printed));
        let ending = match &marked.failure {
            None => Ending::Passed,
            Some(failure) if failure.is_endless => Ending::Stopped,
            Some(_) => Ending::Wrong,
        };
        Ok(Verdict::of(marked, ending))
    }

    /// The inner error says why there is no judgement.
    fn run_worker(
        &self,
        cell: &Cell,
        program: &Path,
        patience: u32,
    ) -> Result<Result<Done, String>, Error> {
        let prepared = new_password().and_then(|it| Ok((it, cell.shared_file()?)));
        let ((password, input), (file, path)) = match prepared {
            Ok(prepared) => prepared,
            Err(why) => return Ok(Err(format!("The check could not be started: {why}"))),
        };
        let mut harness = cell.command(Role::Answer, program)?;
        worker::assign(&mut harness, self.exercise.id, &path);
        harness.env(Judgement::SEED_VARIABLE, self.seed.to_string());
        harness.env(Judgement::PATIENCE_VARIABLE, patience.to_string());
        let finished = child::capture_within(&mut harness, input.into(), TIME_TO_RUN * patience)?;

        let (status, printed) = (finished.status, finished.stdout + &finished.stderr);
        if was_killed(status) || [Some(PANICKED), Some(NOT_STARTED.into())].contains(&status.code())
        {
            return Ok(Err(format!("The check ended with no verdict ({status}).\n{printed}")));
        }
        let mut outcome = Vec::new();
        let read = File::take(file, MOST_BYTES_OF_AN_OUTCOME).read_to_end(&mut outcome);
        read.map_err(Error::cannot("read a temporary file"))?;
        Ok(Ok(Done::of(status, &outcome, &printed, &password)))
    }

    fn blank(&self, answer: &Answer) -> CheckedAnswer {
        let (exercise, status) = (self.exercise, Progress::Unchecked);
        CheckedAnswer {
            exercise,
            answer: answer.text.clone(),
            status,
            message: String::new(),
            failure: None,
        }
    }
}

/// And a pipe that holds it.
fn new_password() -> io::Result<(String, io::PipeReader)> {
    let password = getrandom::u64().map_err(|why| io::Error::other(why.to_string()))?.to_string();
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(password.as_bytes())?;
    Ok((password, reader))
}

/// By the clock's limit, or by a system that is short of memory.
fn was_killed(status: std::process::ExitStatus) -> bool {
    #[cfg(unix)]
    return matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(9 | 15));
    #[cfg(not(unix))]
    return status.code() == Some(1);
}
