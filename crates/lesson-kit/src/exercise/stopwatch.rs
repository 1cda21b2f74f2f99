//! Times a student's code by the processor time that it uses, so that load changes no verdict.
//!
//! Code that waits for ever uses none. Nor does code on a very busy machine, for a while. To tell
//! them apart, the watching thread does some work itself: a thread that is ready to run gets about
//! as much of the processor as that one does, and a thread that waits gets nothing.

use std::mem;
use std::time::{Duration, Instant};

/// How often to [`poll`](Stopwatch::poll). Memory is measured as often, since it can fill at a few
/// megabytes each millisecond.
pub const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// Code may wait this long, or for as long as it may work.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A longer gap between two polls counts as this long, so a laptop may sleep through a check.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// The watcher's own work, which code that seems to wait is compared with.
const PROBE: Duration = Duration::from_secs(1);
/// Code is waiting if it uses less than `1 / IDLE_RATIO` of the time that it could.
const IDLE_RATIO: u32 = 10;

/// How code has gone past its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// It has used all its processor time.
    Working,
    /// It sleeps, or waits for a lock or for input.
    Waiting,
}

/// Times all the other threads of this process. It must stay on the thread that started it.
pub struct Stopwatch {
    limit: Duration,
    started: Instant,
    at_start: Usage,
    last_poll: Instant,
    /// The stretch of time in which the code may be waiting: how it began, and its length.
    stretch: (Usage, Duration),
    /// How the probe began, if one is under way.
    probe: Option<Usage>,
}

impl Stopwatch {
    /// Allows `limit` of processor time from now.
    pub fn start(limit: Duration) -> Self {
        let (now, usage) = (Instant::now(), Usage::now());
        let stretch = (usage, Duration::ZERO);
        Self { limit, started: now, at_start: usage, last_poll: now, stretch, probe: None }
    }

    /// Whether the code must be stopped. It may take one [`POLL_INTERVAL`] of work to say.
    pub fn poll(&mut self) -> Option<Overrun> {
        let usage = Usage::now();
        // Several proofs share one process, but none can have used more than the time that has passed.
        if usage.since(self.at_start).others.min(self.started.elapsed()) > self.limit {
            return Some(Overrun::Working);
        }
        let (began, length) = &mut self.stretch;
        *length += mem::replace(&mut self.last_poll, Instant::now()).elapsed().min(LONGEST_GAP);
        if *length < self.limit.max(LONGEST_WAIT) {
            return None;
        }

        let probed = usage.since(*self.probe.get_or_insert(usage));
        if usage.since(*began).others > *length / IDLE_RATIO || probed.others > PROBE / IDLE_RATIO {
            (self.stretch, self.probe) = ((usage, Duration::ZERO), None);
        } else if probed.watcher > PROBE {
            return Some(Overrun::Waiting);
        } else {
            while Usage::now().since(usage).watcher < POLL_INTERVAL {}
        }
        None
    }
}

/// Processor time.
#[derive(Clone, Copy)]
struct Usage {
    watcher: Duration,
    others: Duration,
}

impl Usage {
    #[cfg(not(target_family = "wasm"))]
    fn now() -> Self {
        let watcher = cpu_time::ThreadTime::now().as_duration();
        Self { watcher, others: cpu_time::ProcessTime::now().as_duration().saturating_sub(watcher) }
    }

    #[cfg(target_family = "wasm")]
    fn now() -> Self {
        panic!("a browser has no threads, so no code is watched there")
    }

    fn since(self, earlier: Self) -> Self {
        Self {
            watcher: self.watcher.saturating_sub(earlier.watcher),
            others: self.others.saturating_sub(earlier.others),
        }
    }
}
