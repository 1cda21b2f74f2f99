//! Ends the child when the student's code takes too much time or memory.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::thread::{self, Thread};
use std::{mem, process};

use lesson_kit::exercise::{Overrun, POLL_INTERVAL, Stopwatch, megabytes_in_use};

use crate::live::protocol::{
    MOST_MEGABYTES, STEP_LIMIT, TOO_LARGE, WAITED_TOO_LONG, WORKED_TOO_LONG,
};

static WATCHDOG: OnceLock<Thread> = OnceLock::new();
static IS_WAITING_FOR_THE_LAB: AtomicBool = AtomicBool::new(false);
/// A step is all that happens between two messages. Prints do not count: a loop may print.
static STEPS: AtomicU64 = AtomicU64::new(0);

#[expect(
    clippy::disallowed_methods,
    reason = "a student's loop may never return, and the lab has the history"
)]
pub(super) fn end(code: i32) -> ! {
    process::exit(code)
}

pub(super) fn start() {
    WATCHDOG.get_or_init(|| thread::spawn(watch).thread().clone());
}

/// Runs a job that waits for the lab, which is no time of the student's. A new step follows it.
pub(super) fn untimed<T>(job: impl FnOnce() -> T) -> T {
    IS_WAITING_FOR_THE_LAB.store(true, SeqCst);
    let result = job();
    STEPS.fetch_add(1, SeqCst);
    IS_WAITING_FOR_THE_LAB.store(false, SeqCst);
    WATCHDOG.get().inspect(|watchdog| watchdog.unpark());
    result
}

fn watch() {
    let (mut stopwatch, mut timed_step) = (Stopwatch::start(STEP_LIMIT), 0);
    loop {
        thread::sleep(POLL_INTERVAL);
        if megabytes_in_use() > MOST_MEGABYTES {
            end(TOO_LARGE);
        }
        while IS_WAITING_FOR_THE_LAB.load(SeqCst) {
            thread::park();
        }
        if mem::replace(&mut timed_step, STEPS.load(SeqCst)) != timed_step {
            stopwatch = Stopwatch::start(STEP_LIMIT);
        }
        match stopwatch.poll() {
            Some(Overrun::Working) => end(WORKED_TOO_LONG),
            Some(Overrun::Waiting) => end(WAITED_TOO_LONG),
            None => {}
        }
    }
}
