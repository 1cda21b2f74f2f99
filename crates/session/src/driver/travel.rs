//! The driver's moves through time.

use std::time::Duration;

use lesson_kit::view::Sound;
use lesson_kit::{Lesson, panics};

use super::Driver;
use crate::activity::Activity;
use crate::deadline::Deadline;
use crate::{Event, Run};

const MOST_SOUNDS_A_TICK: usize = 8;

impl<G: Lesson> Driver<G> {
    /// Takes over from a session that ran other code, before the opening jump has begun.
    pub(crate) fn take_over(&mut self, run: Run, barrier: Option<u32>) {
        (self.run, self.barrier) = (run, barrier);
        self.destination = self.destination.map(|tick| self.within_reach(tick));
    }

    /// Runs as much of the future as there is time for, to learn its faults and its keys' fates.
    pub(crate) fn look_ahead(&mut self) {
        let (here, heard) = (self.timeline.now().ticks(), self.events.len());
        self.run_up_to(self.within_reach(u32::MAX), &Deadline::after(self.time_limit));
        self.events.truncate(heard);
        Activity::Recalling(here).announce();
        self.timeline.jump(here);
    }

    pub(super) fn step(&mut self) {
        self.run = Run::Frozen;
        if let Some(keys) = self.timeline.partway() {
            self.jump_to_step(keys + 1);
        } else if let Some(tick) = self.timeline.distant_stop() {
            self.jump(tick);
        } else if self.may_run(self.timeline.now().ticks() + 1)
            && (self.timeline.is_in_the_past() || !self.is_idle())
        {
            self.advance();
        }
    }

    pub(super) fn step_back(&mut self) {
        match self.timeline.partway() {
            Some(keys) if keys > 0 || self.target_tick() == 0 => {
                self.jump_to_step(keys.saturating_sub(1));
            }
            _ => self.jump(self.timeline.stop_before(self.target_tick())),
        }
    }

    pub(super) fn advance(&mut self) {
        let is_new = !self.timeline.is_in_the_past();
        self.run_next_tick();
        if is_new {
            self.note_score();
        }
        self.release_stale_keys();
        self.revise();
    }

    /// Whoever moves through time wants to look at where they land, so the clock freezes.
    pub(super) fn jump(&mut self, tick: u32) {
        self.start_jump(self.within_reach(tick), None);
    }

    fn jump_to_step(&mut self, keys: u32) {
        self.start_jump(self.target_tick(), Some(keys));
    }

    fn start_jump(&mut self, tick: u32, step: Option<u32>) {
        (self.run, self.destination, self.landing_step) = (Run::Frozen, Some(tick), step);
        self.go_towards_destination();
    }

    pub(super) fn go_towards_destination(&mut self) {
        let Some(tick) = self.destination else { return };
        let (known, deadline) =
            (tick.min(self.timeline.judged()), Deadline::after(self.time_limit));
        Activity::Recalling(known).announce();
        self.timeline.approach(known, || !deadline.has_passed());
        if self.timeline.now().ticks() == known {
            self.run_up_to(tick, &deadline);
        }
        if self.timeline.now().ticks() == tick {
            self.destination = None;
            if let Some(keys) = self.landing_step.take() {
                Activity::Recalling(tick).announce();
                self.timeline.show_partway(keys);
            }
        }
        self.release_stale_keys();
        self.revise();
    }

    fn run_up_to(&mut self, tick: u32, deadline: &Deadline) {
        while self.timeline.now().ticks() < tick && !deadline.has_passed() {
            self.run_next_tick();
        }
    }

    fn run_next_tick(&mut self) {
        let next = self.timeline.now().ticks() + 1;
        let activity =
            if next > self.timeline.judged() { Activity::Tick } else { Activity::Recalling };
        activity(next).announce();
        self.recorder.inspect(|it| it.note_tick(next));

        let (is_heard, mut sounds) = (self.run == Run::Running && !self.is_jumping(), Vec::new());
        self.timeline.tick_observed(&mut |game, step| {
            if is_heard {
                sounds = panics::catch(|| (self.view.sounds)(game, step)).unwrap_or_default();
            }
        });
        let has_music = sounds.iter().any(|sound| matches!(sound, Sound::Music(_)));
        if std::mem::replace(&mut self.has_music, has_music) && !has_music {
            sounds.push(Sound::Music(""));
        }
        // Ten coins at once should not be ten times as loud.
        sounds.sort();
        sounds.dedup();
        self.events.extend(sounds.into_iter().take(MOST_SOUNDS_A_TICK).map(Event::Sound));
    }

    fn within_reach(&self, tick: u32) -> u32 {
        tick.min(self.timeline.end()).min(self.barrier.map_or(u32::MAX, |it| it.saturating_sub(1)))
    }

    pub(crate) fn may_run(&self, tick: u32) -> bool {
        self.barrier.is_none_or(|barrier| tick < barrier)
    }

    pub(crate) fn barrier(&self) -> Option<u32> {
        self.barrier
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.time_limit
    }

    pub(crate) fn target_tick(&self) -> u32 {
        self.destination.unwrap_or(self.timeline.now().ticks())
    }

    pub(crate) fn is_jumping(&self) -> bool {
        self.destination.is_some()
    }
}
