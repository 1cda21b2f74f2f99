//! Runs other programs, and leaves none of them behind.

use std::cell::OnceCell;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};
use std::{io, thread};

use lesson_kit::exercise::Tail;
#[cfg(unix)]
use nix::sys::signal::{Signal, killpg};

use crate::exit::Error;

/// How often anything that waits looks for Ctrl+C.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// Time for a program that was asked to stop to save its work.
const GRACE_PERIOD: Duration = Duration::from_secs(2);
const NOTICE_DELAY: Duration = Duration::from_secs(2);
const MOST_BYTES_KEPT: usize = 8 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static CANCELLED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// Fails after Ctrl+C, so that `course` can clean up. The first call installs the handler.
pub fn unless_interrupted() -> Result<(), Error> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        ctrlc::set_handler(interrupt).expect("nothing else listens for Ctrl+C");
    });
    let is_set = |flag: &AtomicBool| flag.load(Ordering::SeqCst);
    let is_cancelled = CANCELLED.with(|flag| flag.get().is_some_and(|flag| is_set(flag)));
    if is_set(&INTERRUPTED) || is_cancelled { Err(Error::Interrupted) } else { Ok(()) }
}

/// Once the flag is set, this one thread gives up its waits and ends its programs.
pub fn cancel_this_thread_by(flag: Arc<AtomicBool>) {
    CANCELLED.with(|cell| drop(cell.set(flag)));
}

/// Makes every thread that waits for anything give up, as Ctrl+C does.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

/// Runs a program to its end and keeps what it prints. If it is slow, `slow_notice` is shown.
pub fn capture(command: &mut Command, slow_notice: &str) -> Result<Finished, Error> {
    run_to_end(with_pipes(command), Stdio::null(), Some(slow_notice), Duration::MAX)
}

/// The same, but a program that needs longer than `limit` is stopped. That is by the clock, so it
/// may be the fault of a busy machine, and must decide no verdict.
pub fn capture_within(
    command: &mut Command,
    input: Stdio,
    limit: Duration,
) -> Result<Finished, Error> {
    run_to_end(with_pipes(command), input, None, limit)
}

/// Keeps only its standard output, so that its progress shows on this terminal.
pub fn capture_stdout(command: &mut Command) -> Result<Finished, Error> {
    run_to_end(command.stdout(Stdio::piped()), Stdio::null(), None, Duration::MAX)
}

/// Runs a program to its end, with all that it prints on this terminal.
pub fn run(command: &mut Command) -> Result<ExitStatus, Error> {
    Ok(run_to_end(command, Stdio::null(), None, Duration::MAX)?.status)
}

/// Starts a program that is talked to through its pipes. [`wait_or_kill`] must follow.
pub fn spawn_piped(command: &mut Command) -> Result<(Child, ChildStdin, ChildStdout), Error> {
    let mut child = start(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were asked for");
    Ok((child, input, output))
}

/// Waits for a program to end, and ends whatever it has started.
pub fn wait_or_kill(child: Child) -> Result<ExitStatus, Error> {
    wait_then_stop(child, None, Duration::MAX)
}

fn wait_then_stop(
    mut child: Child,
    slow_notice: Option<&str>,
    limit: Duration,
) -> Result<ExitStatus, Error> {
    let waited = wait(&mut child, slow_notice, limit);
    let status = stop(child).map_err(Error::cannot("wait for a program"));
    waited.and(status)
}

fn with_pipes(command: &mut Command) -> &mut Command {
    command.stdout(Stdio::piped()).stderr(Stdio::piped())
}

fn run_to_end(
    command: &mut Command,
    input: Stdio,
    slow_notice: Option<&str>,
    limit: Duration,
) -> Result<Finished, Error> {
    let mut child = start(command.stdin(input))?;
    let stdout = child.stdout.take().map(|pipe| Tail::of(pipe, MOST_BYTES_KEPT, false));
    let stderr = child.stderr.take().map(|pipe| Tail::of(pipe, MOST_BYTES_KEPT, false));
    let status = wait_then_stop(child, slow_notice, limit)?;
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

/// Until the program has ended, or its time is up.
fn wait(child: &mut Child, mut slow_notice: Option<&str>, limit: Duration) -> Result<(), Error> {
    let started = Instant::now();
    loop {
        unless_interrupted()?;
        if !is_running(child) || started.elapsed() > limit {
            return Ok(());
        }
        if let Some(slow_notice) = slow_notice.take_if(|_| started.elapsed() > NOTICE_DELAY) {
            anstream::eprintln!("{slow_notice}");
        }
        // A short run is noticed at once, and a long one costs nothing to wait for.
        thread::sleep((started.elapsed() / 250).clamp(Duration::from_millis(1), POLL_INTERVAL));
    }
}

fn is_running(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(None))
}

/// Ends a program and all that it has started, such as Cargo's compilers or an answer's children.
/// A kill fails only if they have ended already.
fn stop(mut child: Child) -> io::Result<ExitStatus> {
    // On Windows, Ctrl+C has reached all that share the terminal.
    #[cfg(unix)]
    signal_group(&child, Signal::SIGTERM);
    let asked = Instant::now();
    while asked.elapsed() < GRACE_PERIOD && is_running(&mut child) {
        thread::sleep(POLL_INTERVAL);
    }
    #[cfg(unix)]
    signal_group(&child, Signal::SIGKILL);
    // `taskkill` finds the others through their parent, so it must come first.
    if cfg!(windows) && is_running(&mut child) {
        let tree = ["/F", "/T", "/PID", &child.id().to_string()];
        let _ = Command::new("taskkill").args(tree).output();
    }
    let _ = child.kill();
    child.wait()
}

#[cfg(unix)]
fn signal_group(child: &Child, signal: Signal) {
    let _ = killpg(nix::unistd::Pid::from_raw(child.id().cast_signed()), signal);
}
