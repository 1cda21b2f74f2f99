//! Runs an answer in a second copy of the harness, so that nothing it does can end the first.
//!
//! The copy gives its judgement in a file, since the answer may flood its output or keep it locked.
//! The answer can write that file too. So a pass counts only with the password that the copy read
//! from its input before the answer ran. The copy writes that password only with a pass.

use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::{env, fs, io};

use super::check::failure;
use super::watchdog::{self, CheckSteps};
use super::{ExitCause, Failure, Judgement, Tail};
use crate::text;

const JOB_VARIABLE: &str = "COURSE_WORKER_JOB";
const FILE_VARIABLE: &str = "COURSE_WORKER_OUTCOME";
const MOST_BYTES_KEPT: usize = 1 << 20;
const LINES_SHOWN: usize = 12;

/// The result of one job.
pub struct JobResult {
    pub judgement: Judgement,
    /// The last lines that the answer printed, under a heading. Empty if there were none to show.
    pub printed: String,
}

impl JobResult {
    /// From how a worker ended, what its file holds, and all that it printed.
    pub fn of(status: ExitStatus, outcome: &[u8], printed: &str, password: &str) -> Self {
        let is_genuine = |(judgement, given): &(Judgement, String)| {
            given == password || !matches!(judgement, Judgement::Passed { .. })
        };
        let (judgement, printed) = match serde_json::from_slice(outcome).ok().filter(is_genuine) {
            Some((judgement, _)) => (judgement, printed),
            None => {
                let (cause, printed) = why_it_ended(status, printed);
                (Judgement::Failed(Failure { is_endless: true, ..cause }), printed)
            }
        };
        Self { judgement, printed: last_lines(printed) }
    }
}

/// Makes a harness a worker, which does `job` and leaves its judgement in `file`.
pub fn assign<'c>(harness: &'c mut Command, job: &str, file: &Path) -> &'c mut Command {
    // Or a student's own `proptest!` would leave files among the exercises.
    harness.env("PROPTEST_DISABLE_FAILURE_PERSISTENCE", "1");
    harness.env(JOB_VARIABLE, job).env(FILE_VARIABLE, file)
}

/// The job that this process was started for, if it is a worker.
pub(super) fn job() -> Option<String> {
    env::var(JOB_VARIABLE).ok()
}

/// The whole of a worker's `main`.
pub(super) fn serve(steps: CheckSteps) -> ExitCode {
    let file = env::var_os(FILE_VARIABLE).expect("a worker is told where its judgement goes");
    let password = io::read_to_string(io::stdin()).expect("its input should be text");
    let judgement = watchdog::judge_within_memory(steps);
    let password = if matches!(judgement, Judgement::Passed { .. }) { &*password } else { "" };
    let written = fs::write(file, serde_json::json!((judgement, password)).to_string());
    written.expect("the judgement should be written");
    ExitCode::SUCCESS
}

/// Has a worker do `job`. If it `echoes`, all that the answer prints is shown as it comes.
pub(super) fn run_worker(job: &str, echoes: bool) -> io::Result<JobResult> {
    let harness = env::current_exe()?;
    // Cargo's build folder is the one place that is sure to be writable.
    let folder = harness.parent().ok_or(io::ErrorKind::NotFound)?;
    let file = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    let (reader, writer) = io::pipe()?;
    let printing = Tail::of(reader, MOST_BYTES_KEPT, echoes);
    let status = assign(&mut Command::new(&harness), job, &file)
        .args(env::args_os().skip(1))
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .status()?;

    // A student's own check needs no password.
    let done = JobResult::of(status, &fs::read(&file)?, &printing.text(), "");
    Ok(if echoes { JobResult { printed: String::new(), ..done } } else { done })
}

/// Why a worker gave no judgement, and what it printed apart from the runtime's own error message.
fn why_it_ended(status: ExitStatus, printed: &str) -> (Failure, &str) {
    let (cause, printed) = ExitCause::of(status, printed);
    let failure = match cause {
        ExitCause::StackOverflow => overflowed(),
        ExitCause::OutOfMemory => watchdog::out_of_memory(),
        ExitCause::Exit => exited(status),
        ExitCause::Abort => aborted(status),
    };
    (failure, printed)
}

fn overflowed() -> Failure {
    failure(
        "Your code finishes.",
        "A function that calls itself needs a case in which it does not.",
        "Your code was stopped, because it filled the stack. Does it call itself without end?"
            .to_owned(),
    )
}

fn exited(status: ExitStatus) -> Failure {
    failure(
        "Your code returns to its caller.",
        "Take out `std::process::exit`. To leave a function early, use `return`.",
        format!(
            "Your code ended the check before it could give a verdict ({status}). Does it call \
             `std::process::exit`?"
        ),
    )
}

fn aborted(status: ExitStatus) -> Failure {
    failure(
        "Your code returns to its caller.",
        "Look for `std::process::abort`, and for a `drop` that can panic.",
        format!(
            "Your code aborted, or the system killed it ({status}). A program aborts when it calls \
             `std::process::abort`, or when a `drop` panics during another panic."
        ),
    )
}

fn last_lines(printed: &str) -> String {
    let lines: Vec<&str> = printed.trim_end().trim_start_matches('\n').lines().collect();
    let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
    let shown: String =
        last.iter().map(|line| format!("    {}\n", text::abridged(line, 200))).collect();
    if shown.is_empty() { shown } else { format!("The last lines that it printed:\n\n{shown}\n") }
}
