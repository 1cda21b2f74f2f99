//! Runs other programs, and leaves none of them behind.

use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use lesson_kit::exercise::Tail;

use crate::exit::Error;

/// How often anything that waits looks for Ctrl+C.
pub const GLANCE: Duration = Duration::from_millis(20);
/// Time for a program that was asked to stop to save its work.
const GRACE: Duration = Duration::from_secs(2);
const MOST_BYTES_KEPT: usize = 8 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// From the first call on, Ctrl+C comes back from here as an error, so that `course` can tidy up.
pub fn unless_interrupted() -> Result<(), Error> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        ctrlc::set_handler(interrupt).expect("nothing else listens for Ctrl+C");
    });
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Error::Interrupted) } else { Ok(()) }
}

/// Makes every thread that waits for anything give up, as Ctrl+C does.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

/// Runs a program to its end and keeps what it prints. If it is slow, `excuse` is shown.
pub fn capture(command: &mut Command, excuse: &str) -> Result<Finished, Error> {
    finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()), Some(excuse), Duration::MAX)
}

/// The same, but a program that needs longer than `limit` is stopped.
pub fn capture_within(command: &mut Command, limit: Duration) -> Result<Finished, Error> {
    finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()), None, limit)
}

/// The same, for a program that shows its own progress on this terminal.
pub fn capture_stdout(command: &mut Command) -> Result<Finished, Error> {
    finish(command.stdout(Stdio::piped()), None, Duration::MAX)
}

/// Runs a program to its end, with all that it prints on this terminal.
pub fn run_in_sight(command: &mut Command) -> Result<ExitStatus, Error> {
    Ok(finish(command, None, Duration::MAX)?.status)
}

/// Starts a program that is talked to through its pipes. [`see_out`] must follow.
pub fn converse(command: &mut Command) -> Result<(Child, ChildStdin, ChildStdout), Error> {
    let mut child = start(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were asked for");
    Ok((child, input, output))
}

/// Waits for a program to end, and ends whatever it has started.
pub fn see_out(child: Child) -> Result<ExitStatus, Error> {
    see_out_within(child, None, Duration::MAX)
}

fn see_out_within(
    mut child: Child,
    excuse: Option<&str>,
    limit: Duration,
) -> Result<ExitStatus, Error> {
    let status = wait(&mut child, excuse, limit);
    stop(child);
    status
}

fn finish(command: &mut Command, excuse: Option<&str>, limit: Duration) -> Result<Finished, Error> {
    let mut child = start(command.stdin(Stdio::null()))?;
    let stdout = child.stdout.take().map(|pipe| Tail::of(pipe, MOST_BYTES_KEPT, false));
    let stderr = child.stderr.take().map(|pipe| Tail::of(pipe, MOST_BYTES_KEPT, false));
    let status = see_out_within(child, excuse, limit)?;
    let [stdout, stderr] = [stdout, stderr].map(|tail| tail.map(Tail::text).unwrap_or_default());
    Ok(Finished { status, stdout, stderr })
}

fn start(command: &mut Command) -> Result<Child, Error> {
    unless_interrupted()?;
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let job = format!("run {}", command.get_program().display());
    command.spawn().map_err(Error::cannot(job))
}

fn wait(child: &mut Child, mut excuse: Option<&str>, limit: Duration) -> Result<ExitStatus, Error> {
    let started = Instant::now();
    loop {
        unless_interrupted()?;
        if let Some(status) = child.try_wait().map_err(Error::cannot("wait for a program"))? {
            return Ok(status);
        }
        if started.elapsed() > limit {
            let _ = child.kill();
        }
        if let Some(excuse) = excuse.take_if(|_| started.elapsed() > GRACE) {
            anstream::eprintln!("{excuse}");
        }
        // A short run is noticed at once, and a long one costs nothing to wait for.
        thread::sleep((started.elapsed() / 250).clamp(Duration::from_millis(1), GLANCE));
    }
}

/// Ends a program and whatever it has started. A failure here means that they have gone already.
fn stop(mut child: Child) {
    // The whole group, or Cargo's compilers and an answer's own children would run on. On Windows,
    // Ctrl+C reaches all that share the terminal.
    #[cfg(unix)]
    let group = nix::unistd::Pid::from_raw(child.id().cast_signed());
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(group, nix::sys::signal::SIGTERM);
    let asked = Instant::now();
    while asked.elapsed() < GRACE && matches!(child.try_wait(), Ok(None)) {
        thread::sleep(GLANCE);
    }
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(group, nix::sys::signal::SIGKILL);
    let _ = child.kill();
    let _ = child.wait();
}
