//! Jumps and steps through history.

use super::{MOST_FINDINGS, Timeline};
use crate::{Fault, Finding, Lesson, Trial};

impl<G: Lesson> Timeline<G> {
    /// Goes to any tick of history.
    pub fn jump(&mut self, tick: u32) {
        self.jump_while(tick, || true);
    }

    /// The same, but ticks that were never run before are run only while there is `time_left`.
    pub fn jump_while(&mut self, tick: u32, time_left: impl FnMut() -> bool) {
        self.recall(tick.min(self.judged), || true);
        self.approach(tick, time_left);
    }

    /// Goes towards a tick, even a known one, while there is `time_left`. Call it again to go on.
    #[doc(hidden)]
    pub fn approach(&mut self, tick: u32, mut time_left: impl FnMut() -> bool) {
        let tick = tick.min(self.end());
        self.recall(tick.min(self.judged), &mut time_left);
        while (self.judged..tick).contains(&self.now.ticks()) && time_left() {
            self.tick();
        }
    }

    /// Goes back to just before the last tick in which something happened.
    pub fn step_back(&mut self) {
        self.jump(self.stop_before(self.now.ticks()));
    }

    /// Goes on one tick, or in known history to the next in which something happened.
    pub fn step(&mut self) {
        match self.distant_stop() {
            Some(tick) => self.jump(tick),
            None => self.tick(),
        }
    }

    /// Where a step back from `tick` lands.
    #[doc(hidden)]
    pub fn stop_before(&self, tick: u32) -> u32 {
        self.active_ticks.last_up_to(tick).map_or(0, |last| last - 1)
    }

    /// Where a step lands, if it passes over any ticks.
    #[doc(hidden)]
    pub fn distant_stop(&self) -> Option<u32> {
        let next = self.now.ticks() + 1;
        self.active_ticks.first_from(next).filter(|&first| first > next)
    }

    /// Shows a tick that has been judged before. If time runs out, the displayed moment stays.
    fn recall(&mut self, tick: u32, mut time_left: impl FnMut() -> bool) {
        self.partway = None;
        if tick == self.now.ticks() {
            return;
        }
        let mut trial = self.nearest_before(tick);
        while trial.ticks() < tick {
            if trial.ticks() + 1 == tick || self.has_panicked {
                trial.tick_and_recheck();
            } else {
                trial.tick_unchecked();
            }
            trial.feed(&self.replay.script);
            if trial.ticks() < tick && !time_left() {
                self.unfinished_jump = Some(trial);
                return;
            }
        }
        if let Some(divergence) = self.last_divergence(tick) {
            trial.set_first_divergence(divergence);
        }
        let left = std::mem::replace(&mut self.now, trial);
        if left.ticks() == self.end() {
            self.ending = Some(left);
        }
    }

    /// The nearest stored moment from which to work out `tick`, with its inputs waiting.
    fn nearest_before(&mut self, tick: u32) -> Trial<G> {
        let snapshot = self.snapshots.before(tick);
        let is_nearer = |trial: &Trial<G>| (snapshot.ticks()..tick).contains(&trial.ticks());
        let shown = || is_nearer(&self.now).then(|| self.now.snapshot());
        self.unfinished_jump.take().filter(is_nearer).or_else(shown).unwrap_or_else(|| {
            let mut trial = snapshot.snapshot();
            trial.feed(&self.replay.script);
            trial
        })
    }

    /// Where the twins last began to differ, unless that finding may have been dropped.
    fn last_divergence(&self, tick: u32) -> Option<&Finding> {
        let is_divergence =
            |it: &&Finding| it.tick <= tick && matches!(it.fault, Fault::Differs(_));
        self.findings.iter().rfind(is_divergence).filter(|_| self.findings.len() < MOST_FINDINGS)
    }
}
