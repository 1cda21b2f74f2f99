//! Runs a check on a thread of its own, so that an answer which never ends can be left behind.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::check::{NO_PANIC, PANIC_HINT, failure};
use super::{Check, Failure, Judgement};
use crate::panics;

/// Time is counted in looks, so a laptop that sleeps through a check does not fail it.
const LOOK_EVERY: Duration = Duration::from_millis(100);
const LOOKS_FOR_A_STEP: u32 = 30;
const LOOKS_FOR_A_SEARCH: u32 = 150;
const LOOKS_IN_ALL: u32 = 600;
/// The stack that a student's code runs on.
pub const STACK_BYTES: usize = 16 << 20;

/// A program can fill a few megabytes each millisecond.
pub const WEIGH_EVERY: Duration = Duration::from_millis(5);
const MOST_MEGABYTES: usize = 300;

pub(super) type Steps = Box<dyn FnOnce(&mut Check) + Send>;

/// Takes the steps, within the limits on time.
pub(super) fn judge(steps: Steps) -> Judgement {
    within_time(&Check::default(), steps)
}

/// Keeps to the limit on memory too. That counts the whole process, which must then end at once.
pub(super) fn judge_within_memory(steps: Steps) -> Judgement {
    let (check, (sender, judgements)) = (Check::default(), mpsc::channel());
    let timed = check.clone();
    thread::spawn(move || sender.send(within_time(&timed, steps)).is_ok());
    loop {
        match judgements.recv_timeout(WEIGH_EVERY) {
            Err(RecvTimeoutError::Timeout) if megabytes_in_use() > MOST_MEGABYTES => {
                return stopped(&check, out_of_memory());
            }
            Err(RecvTimeoutError::Timeout) => {}
            ended => return ended.expect("the timed thread should give a judgement"),
        }
    }
}

/// By this whole process.
pub fn megabytes_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem / 1_000_000)
}

fn within_time(check: &Check, steps: Steps) -> Judgement {
    let (mut working, (alive, ended)) = (check.clone(), mpsc::channel::<()>());
    let work = move || {
        let _alive = alive;
        if let Err(panic) = panics::catch(|| steps(&mut working)) {
            working.conclude(NO_PANIC, PANIC_HINT, Err(panic));
        }
    };
    let thread = thread::Builder::new().name("your answer".to_owned()).stack_size(STACK_BYTES);
    thread.spawn(work).expect("a thread should start");

    let (mut looks, mut idle_looks, mut beats) = (0, 0, 0);
    while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
        let card = check.card();
        looks += 1;
        idle_looks = if card.beats == beats { idle_looks + 1 } else { 0 };
        beats = card.beats;
        let patience = if card.is_searching { LOOKS_FOR_A_SEARCH } else { LOOKS_FOR_A_STEP };
        if idle_looks >= patience {
            drop(card);
            return stopped(check, out_of_time());
        }
        if looks >= LOOKS_IN_ALL {
            let says = "The whole check takes under a minute.";
            let details = "It was stopped after a minute. Your code does end, but too slowly.";
            let failure =
                failure(says, "Try a smaller board, or do less in a tick.", details.into());
            return card.judgement.clone().unwrap_or(Judgement::Failed(failure));
        }
    }
    let card = check.card();
    let (examples, random, advice) = (card.examples, card.random, card.advice.clone());
    let passed = Judgement::Passed { examples, random, advice };
    card.judgement.clone().unwrap_or(passed)
}

fn out_of_time() -> Failure {
    failure(
        "Your code finishes.",
        "Look at each loop. What changes on every pass, so that it must end?",
        "Your code was stopped, because it did not finish. Is there an endless loop?".to_owned(),
    )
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
