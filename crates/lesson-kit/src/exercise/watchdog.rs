//! Runs a check on a thread of its own, so that an answer which never ends can be left behind.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{mem, thread};

use super::check::{NO_PANIC, PANIC_HINT, failure};
use super::{Check, Failure, Judgement, Overrun, POLL_INTERVAL, Stopwatch, marking};
use crate::panics;

/// These three are processor time.
const STEP_LIMIT: Duration = Duration::from_secs(3);
const SEARCH_LIMIT: Duration = Duration::from_secs(15);
const CHECK_LIMIT: Duration = Duration::from_secs(60);
/// The stack that a student's code runs on.
pub const STACK_BYTES: usize = 16 << 20;
const MOST_MEGABYTES: usize = 300;
const WAITING_HINT: &str = "Your code is called with all that it needs, and should return at once. \
    Take out each `sleep`, and each wait for a lock, a thread or input.";

pub(super) type CheckSteps = Box<dyn FnOnce(&mut Check) + Send>;

/// Runs the steps, within the limits on time.
pub(super) fn judge(steps: CheckSteps) -> Judgement {
    watch(steps, || false)
}

/// Keeps to the limit on memory too. That counts the whole process, which must then end at once.
pub(super) fn judge_within_memory(steps: CheckSteps) -> Judgement {
    watch(steps, || megabytes_in_use() > MOST_MEGABYTES)
}

/// The memory that this whole process uses.
pub fn megabytes_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem / 1_000_000)
}

fn watch(steps: CheckSteps, is_too_large: fn() -> bool) -> Judgement {
    let (check, patience) = (Check::default(), marking::patience());
    let stopwatch = |limit: Duration| Stopwatch::start(limit * patience);
    let ended = start(check.clone(), steps);
    let (mut whole, mut step) = (stopwatch(CHECK_LIMIT), stopwatch(STEP_LIMIT));
    let mut timed_step = (0, false);
    while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let this_step @ (_, is_searching) = progress_of(&check);
        if mem::replace(&mut timed_step, this_step) != this_step {
            step = stopwatch(if is_searching { SEARCH_LIMIT } else { STEP_LIMIT });
        }
        if is_too_large() {
            return stopped(&check, out_of_memory());
        } else if let Some(overrun) = step.poll() {
            return stopped(&check, unfinished(overrun));
        } else if let Some(overrun) = whole.poll().filter(|_| !check.card().may_be_long) {
            return check.card().judgement.clone().unwrap_or(Judgement::Failed(too_slow(overrun)));
        }
    }
    let card = check.card();
    let (examples, random, advice) = (card.examples, card.random, card.advice.clone());
    card.judgement.clone().unwrap_or(match card.has_ended {
        true => Judgement::Passed { examples, random, advice },
        // A panic's own value can panic when it is dropped, and so get past every `catch`.
        false => Judgement::Failed(failure(NO_PANIC, PANIC_HINT, "Your code panicked.".to_owned())),
    })
}

/// The channel closes when the steps have ended.
fn start(mut check: Check, steps: CheckSteps) -> Receiver<()> {
    let (alive, ended) = mpsc::channel();
    let work = move || {
        let _alive = alive;
        if let Err(panic) = panics::catch(|| steps(&mut check)) {
            check.conclude(NO_PANIC, PANIC_HINT, Err(panic));
        }
        check.card().has_ended = true;
    };
    let thread = thread::Builder::new().name("your answer".to_owned()).stack_size(STACK_BYTES);
    thread.spawn(work).expect("a thread should start");
    ended
}

fn progress_of(check: &Check) -> (u64, bool) {
    let card = check.card();
    (card.heartbeats, card.is_searching)
}

fn unfinished(overrun: Overrun) -> Failure {
    let (hint, why) = match overrun {
        Overrun::Working => (
            "Look at each loop. What changes on every pass, so that it must end?",
            "it did not finish. Is there an endless loop?",
        ),
        Overrun::Waiting => (
            WAITING_HINT,
            "it waited and did not finish. Does it sleep, or wait for a lock or for input?",
        ),
    };
    failure("Your code finishes.", hint, format!("Your code was stopped, because {why}"))
}

fn too_slow(overrun: Overrun) -> Failure {
    let (hint, spent) = match overrun {
        Overrun::Working => ("Try a smaller board, or do less in a tick.", "work"),
        Overrun::Waiting => (WAITING_HINT, "waiting"),
    };
    let details =
        format!("It was stopped after a minute of {spent}. Your code does end, but too slowly.");
    failure("The whole check takes under a minute.", hint, details)
}

pub(super) fn out_of_memory() -> Failure {
    failure(
        "Your code needs only a little memory.",
        "Look at each loop that adds to a collection, and at each size that you compute. A \
         negative number becomes a huge one in `as usize`.",
        format!(
            "Your code was stopped, because it wanted more than {MOST_MEGABYTES} MB of memory. \
             Does a collection grow without end?"
        ),
    )
}

/// A fault that was found before the answer had to be stopped still comes first.
fn stopped(check: &Check, why: Failure) -> Judgement {
    let card = check.card();
    let (first, then) = match card.judgement.clone() {
        Some(Judgement::Failed(earlier)) => {
            (earlier, format!("The check went on. {}", why.details))
        }
        _ if card.is_huge => {
            let details = format!("This should hold: {}\n", card.if_stuck.says);
            let then = "Your code needed so much time or memory that it was stopped.";
            let then = format!("{then}\nIt was working on {}", card.asked());
            (Failure { details, ..card.if_stuck.clone() }, then)
        }
        _ => (why, format!("It was working on {}", card.asked())),
    };
    let details = format!("{}\n{then}", first.details);
    Judgement::Failed(Failure { details, is_endless: true, ..first })
}
