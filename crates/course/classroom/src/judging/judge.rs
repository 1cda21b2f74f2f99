//! Compiles and runs one answer, in a folder of its own.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use checker::checkout::NOT_UTF8;
use checker::child;
use checker::exit::Error;
use checker::marking::CheckedAnswer;
use checker::progress::Progress;
use lesson_kit::exercise::worker::{self, JobResult};
use lesson_kit::exercise::{Exercise, Judgement};
use tempfile::TempDir;

use super::compiler::{Compiled, Compiler};
use super::libraries::{self, RustcArguments};
use super::probe;
use super::verdict::{AnswerVerdict, VerdictKind};
use crate::exercise_bank::ExerciseBank;
use crate::hand_ins::AnswerFiles;
use crate::sandbox::{self, NOT_STARTED, Role, Sandbox, SandboxDir};

/// A check stops itself, by processor time. This limit is for an answer that prevents that. A busy
/// machine can reach it too, so the answer then gets no verdict.
const RUN_TIMEOUT: Duration = Duration::from_secs(300);
/// An answer that was stopped runs again with this many times the time. A busy machine slows the
/// work down by less than that, so it can only hold a total back, and never cost points.
const PATIENCE: u32 = 4;
const MAX_OUTCOME_BYTES: u64 = 16 << 20;
/// The exit code of a panic outside the answer's thread, as when the disk is full.
const PANICKED: i32 = 101;

pub(crate) type Job<'a> = (&'static Exercise, &'a AnswerFiles);

pub(crate) enum Trust {
    /// The code runs with the teacher's rights.
    Full,
    /// It is contained, and must reach neither the checks nor these paths.
    None { guarded: Vec<PathBuf> },
}

/// All that is needed to judge answers to some exercises.
pub(crate) struct AnswerJudge<'a> {
    pub(super) bank: &'a ExerciseBank,
    pub(super) seed: u32,
    pub(super) arguments: RustcArguments,
    sandbox: Sandbox,
    compiler: Compiler,
    _libraries: TempDir,
}

impl<'a> AnswerJudge<'a> {
    /// Proves that the sandbox holds, and builds the libraries of these exercises' checks.
    pub(crate) fn new(
        bank: &'a ExerciseBank,
        exercises: &[&'static Exercise],
        trust: Trust,
        seed: u32,
    ) -> Result<Self, Error> {
        let compiler = Compiler::of(bank.here().root())?;
        let (libraries, folder) = sandbox::shared_folder()?;
        let readable = compiler.folders().into_iter().chain([folder.clone()]).collect();
        let mut sandbox = Sandbox { backend: None, readable };
        if let Trust::None { guarded } = trust {
            sandbox.backend = sandbox::available();
            probe::prove(&sandbox, &compiler, &probe::secrets(bank, exercises, guarded)?)?;
        }
        let arguments = libraries::build(bank, exercises, &folder)?;
        Ok(Self { bank, seed, arguments, sandbox, compiler, _libraries: libraries })
    }

    pub(super) fn judge(&self, job @ (exercise, answer): Job) -> Result<AnswerVerdict, Error> {
        let mut marked = unchecked(job);
        if !answer.is_utf8 {
            marked.fail_for_encoding(&format!("your file {NOT_UTF8}"));
            return Ok(AnswerVerdict::of(marked, VerdictKind::NotUtf8));
        }
        let dir = self.sandbox.new_dir()?;
        let plain = |text: &str| exercise.with_plain_paths(text);
        match self.compile(job, &dir)? {
            Compiled::Program { file, warnings } => {
                let run = |patience| self.run(job, (&dir, &file), &plain(&warnings), patience);
                let first = run(1)?;
                if first.kind != VerdictKind::Stopped {
                    return Ok(first);
                }
                let second = run(PATIENCE)?;
                Ok(match second.kind {
                    VerdictKind::Passed => AnswerVerdict { kind: VerdictKind::Slow, ..first },
                    VerdictKind::NotJudged => second,
                    _ => first,
                })
            }
            Compiled::Refused { errors, codes } => {
                marked.fail_to_compile(&plain(&errors));
                Ok(AnswerVerdict::of(marked, VerdictKind::of_errors(&codes)))
            }
            Compiled::GaveUp(why) => Ok(AnswerVerdict::not_judged(&why)),
        }
    }

    /// The harness and the answer get the paths that they have in a checkout.
    fn compile(&self, (exercise, answer): Job, dir: &SandboxDir) -> Result<Compiled, Error> {
        let checkout = self.bank.checkout_of(exercise);
        let harness = format!("{}/harness.rs", checkout.folder_of(exercise));
        let pack = self.bank.syllabus.pack_of(exercise);
        let folder = format!("crates/{}/exercises", exercise.lesson());
        let mut files = parcel::in_folder(&folder, answer.beside.clone());
        files.insert(exercise.file(), answer.text.clone().into());
        // Bevy's macros read the manifest.
        for file in [harness.clone(), format!("crates/{pack}/Cargo.toml")] {
            let text = checkout.read(&file).map_err(Error::cannot(format!("read {file}")))?;
            files.insert(file, text.into());
        }
        if let Err(why) = parcel::write_all(&files, dir.folder()) {
            return Ok(Compiled::GaveUp(format!("Its files could not be written: {why}")));
        }

        self.compiler.compile(dir, &harness, |rustc| {
            rustc.args(&self.arguments[exercise.id]).env("CARGO_PKG_NAME", pack);
            rustc.env("CARGO_MANIFEST_DIR", dir.folder().join("crates").join(pack));
            rustc.arg("--crate-name").arg(exercise.target().replace('-', "_"));
        })
    }

    fn run(
        &self,
        job @ (exercise, _): Job,
        (dir, program): (&SandboxDir, &Path),
        warnings: &str,
        patience: u32,
    ) -> Result<AnswerVerdict, Error> {
        let done = match self.run_worker(exercise, (dir, program), patience)? {
            Ok(done) => done,
            Err(why) => return Ok(AnswerVerdict::not_judged(&why)),
        };
        let mut marked = unchecked(job);
        marked.take(done.judgement, warnings, &exercise.with_plain_paths(&done.printed));
        let kind = match &marked.failure {
            None => VerdictKind::Passed,
            Some(failure) if failure.is_endless => VerdictKind::Stopped,
            Some(_) => VerdictKind::Wrong,
        };
        Ok(AnswerVerdict::of(marked, kind))
    }

    /// The inner error says why there is no judgement.
    fn run_worker(
        &self,
        exercise: &Exercise,
        (dir, program): (&SandboxDir, &Path),
        patience: u32,
    ) -> Result<Result<JobResult, String>, Error> {
        let prepared = new_password().and_then(|it| Ok((it, dir.shared_file()?)));
        let ((password, input), (file, path)) = match prepared {
            Ok(prepared) => prepared,
            Err(why) => return Ok(Err(format!("The check could not be started: {why}"))),
        };
        let mut harness = dir.command(Role::Answer, program)?;
        worker::assign(&mut harness, exercise.id, &path);
        harness.env(Judgement::SEED_VARIABLE, self.seed.to_string());
        harness.env(Judgement::PATIENCE_VARIABLE, patience.to_string());
        let finished = child::capture_within(&mut harness, input.into(), RUN_TIMEOUT * patience)?;

        let (status, printed) = (finished.status, finished.stdout + &finished.stderr);
        if was_killed(status) || [Some(PANICKED), Some(NOT_STARTED.into())].contains(&status.code())
        {
            return Ok(Err(format!("The check ended with no verdict ({status}).\n{printed}")));
        }
        let mut outcome = Vec::new();
        let read = File::take(file, MAX_OUTCOME_BYTES).read_to_end(&mut outcome);
        read.map_err(Error::cannot("read a temporary file"))?;
        Ok(Ok(JobResult::of(status, &outcome, &printed, &password)))
    }
}

fn unchecked((exercise, answer): Job) -> CheckedAnswer {
    let (answer, status) = (answer.text.clone(), Progress::Unchecked);
    CheckedAnswer { exercise, answer, status, message: String::new(), failure: None }
}

/// Returns the password, and a pipe that holds it.
fn new_password() -> io::Result<(String, io::PipeReader)> {
    let password = getrandom::u64().map_err(|why| io::Error::other(why.to_string()))?.to_string();
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(password.as_bytes())?;
    Ok((password, reader))
}

/// Whether the time limit ended it, or a system that is short of memory.
fn was_killed(status: std::process::ExitStatus) -> bool {
    #[cfg(unix)]
    return matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(9 | 15));
    #[cfg(not(unix))]
    return status.code() == Some(1);
}
