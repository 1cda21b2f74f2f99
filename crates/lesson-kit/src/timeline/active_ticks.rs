//! The ticks in which something happened, so that a step can pass over the rest.

use std::ops::RangeInclusive;

/// Runs of such ticks, in order.
#[derive(Clone, Default)]
pub(super) struct ActiveTicks(Vec<RangeInclusive<u32>>);

impl ActiveTicks {
    pub(super) fn note(&mut self, tick: u32) {
        match self.0.last_mut() {
            Some(run) if *run.end() + 1 == tick => *run = *run.start()..=tick,
            _ => self.0.push(tick..=tick),
        }
    }

    /// The last one up to `tick`.
    pub(super) fn last_up_to(&self, tick: u32) -> Option<u32> {
        self.0.iter().rfind(|run| *run.start() <= tick).map(|run| tick.min(*run.end()))
    }

    /// The first one from `tick` on.
    pub(super) fn first_from(&self, tick: u32) -> Option<u32> {
        self.0.iter().find(|run| *run.end() >= tick).map(|run| tick.max(*run.start()))
    }

    pub(super) fn forget_after(&mut self, tick: u32) {
        self.0.retain(|run| *run.start() <= tick);
        if let Some(run) = self.0.last_mut() {
            *run = *run.start()..=tick.min(*run.end());
        }
    }
}
