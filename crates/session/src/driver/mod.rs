//! Obeys orders: keys go to the timeline as inputs, and the rest move through time.

mod restart;
mod saving;
mod score;
mod travel;

use std::collections::VecDeque;
use std::time::Duration;

use lesson_kit::view::{Halt, View};
use lesson_kit::{Button, Lesson, Playthrough, Replay, Timeline, panics};
use state_core::Input;

use crate::activity::Activity;
use crate::input_map::{InputMap, Inputs};
use crate::{Event, Order, Place, Recorder, Run, SavedGame};

/// A game may ask for any period, and no clock can tick infinitely often.
const SHORTEST_PERIOD: Duration = Duration::from_millis(1);

/// The state is inside the timeline, which never lends it out mutably.
pub(crate) struct Driver<G: Lesson> {
    timeline: Timeline<G>,
    view: View<G>,
    input_map: InputMap<G>,
    run: Run,
    /// How long a jump may work before it gives way.
    time_limit: Duration,
    /// A tick that a long jump has not reached yet.
    destination: Option<u32>,
    /// How many of that tick's keys to show, if not all.
    landing_step: Option<u32>,
    /// Orders that wait for that jump to land.
    postponed: VecDeque<Order>,
    /// A tick that is known never to end. A key lifts it, since that changes the tick.
    barrier: Option<u32>,
    /// The game as it was before the player quit.
    before_quitting: Option<SavedGame>,
    highest_score: u64,
    /// Whether the last tick gave any.
    has_music: bool,
    recorder: Option<&'static Recorder>,
    events: Vec<Event>,
    revision: u64,
}

impl<G: Lesson> Driver<G> {
    /// It is on its way to `place`, and has not moved yet.
    pub(crate) fn new(replay: Replay<G>, place: Place, time_limit: Duration) -> Self {
        let view = G::view();
        let (run, tick) = match (place, replay.script.ticks()) {
            (Place::Start, 0) => (Run::of_a_new_game(view.starts_at_once), 0),
            (Place::End, end) => (Run::Waiting, end),
            (Place::Start, _) => (Run::Frozen, 0),
            (Place::Tick(tick) | Place::Step { tick, .. }, end) => (Run::Frozen, tick.min(end)),
        };
        Self {
            input_map: InputMap::new(&view, replay.game()),
            timeline: Timeline::new(replay),
            view,
            run,
            time_limit,
            destination: Some(tick),
            landing_step: if let Place::Step { keys, .. } = place { Some(keys) } else { None },
            postponed: VecDeque::new(),
            barrier: None,
            before_quitting: None,
            highest_score: 0,
            has_music: false,
            recorder: None,
            events: Vec::new(),
            revision: 0,
        }
    }

    pub(crate) fn record_to(&mut self, recorder: &'static Recorder) {
        self.recorder = Some(recorder);
    }

    pub(crate) fn obey(&mut self, order: Order) -> Vec<Event> {
        match order {
            Order::Tick => self.tick(),
            Order::Wait => self.run.switch(Run::Running, Run::Waiting),
            Order::Jump(_) | Order::JumpToEnd | Order::StepBack => self.carry_out(order),
            // During a long jump, a key is meant for where it lands.
            _ => self.postponed.push_back(order),
        }
        self.finish_orders()
    }

    pub(crate) fn catch_up(&mut self) -> Vec<Event> {
        self.go_towards_destination();
        self.finish_orders()
    }

    fn finish_orders(&mut self) -> Vec<Event> {
        while !self.is_jumping()
            && let Some(order) = self.postponed.pop_front()
        {
            self.carry_out(order);
        }
        std::mem::take(&mut self.events)
    }

    fn carry_out(&mut self, order: Order) {
        // Whatever the order is, the next tick may have something to do after it.
        self.run.switch(Run::Resting, Run::Running);
        let mut inputs = Vec::new();
        match order {
            Order::Restart(seed) => inputs = self.restart(seed.into()),
            // The game's own `restart` knows nothing of a file's `[start]`, such as a pattern of Life.
            Order::Press(key)
                if self.input_map.restarts_by(key) && self.timeline.replay().has_own_start() =>
            {
                self.reopen(self.timeline.replay().unplayed());
            }
            Order::Press(key) => {
                if self.input_map.starts_the_clock(key) {
                    self.run.switch(Run::Waiting, Run::Running);
                }
                inputs = self.input_map.obey(order);
                self.revise(); // the cursor may have moved
            }
            Order::Release(_)
            | Order::ReleaseAll
            | Order::Touch(_)
            | Order::Drag(_)
            | Order::Hover(_)
            | Order::Lift => inputs = self.input_map.obey(order),
            Order::FreezeOrRun => self.run = Run::frozen_if(self.run != Run::Frozen),
            Order::RunOrFreeze => self.run = Run::frozen_if(self.run.is_running()),
            Order::Step => self.step(),
            Order::StepBack => self.step_back(),
            Order::Jump(tick) => self.jump(tick),
            Order::JumpToEnd => {
                self.jump(self.timeline.end());
                self.run = Run::Waiting;
            }
            Order::Tick | Order::Wait => {}
        }
        self.play(inputs);
        self.release_stale_keys();
    }

    fn play(&mut self, inputs: Inputs<G::Key>) {
        if inputs.is_empty() {
            return;
        }
        let tick = self.timeline.now().ticks();
        if self.timeline.is_in_the_past() {
            self.events.push(Event::SetAside(SavedGame { fork: Some(tick), ..self.saved() }));
            Activity::Recalling(tick).announce();
            // A new key is tried in place of the old ones, but a new cell adds to a drawing.
            self.timeline.branch(|button| self.input_map.draws_with(button));
        }
        self.barrier = None;
        Activity::Key(tick).announce();
        let findings = self.timeline.now().findings().len();
        inputs.into_iter().for_each(|input| self.input(input));
        self.revise();

        self.run.switch(Run::Waiting, Run::Running);
        if self.timeline.now().findings().len() > findings {
            self.run = Run::Frozen;
        }
    }

    fn input(&mut self, input: Input<Button<G::Key>>) {
        self.recorder.inspect(|it| it.note_input::<G>(self.timeline.end(), input));
        self.timeline.input(input);
    }

    fn tick(&mut self) {
        if self.run != Run::Running || self.is_jumping() {
            return;
        }
        if !self.may_run(self.timeline.now().ticks() + 1) {
            self.run = Run::Frozen;
            return;
        }
        let was_replaying = self.timeline.is_in_the_past();
        // A mouse that only moves must not start a new future, nor keep an ended game ticking.
        if !was_replaying
            && self.input_map.has_moved()
            && self.halt(self.timeline.now().subject()).is_none()
        {
            let inputs = self.input_map.report_move();
            self.play(inputs);
        }
        if !was_replaying && self.is_idle() {
            self.run = Run::Resting;
            return;
        }
        self.advance();

        if self.has_just_gone_wrong() {
            self.run = Run::Frozen;
        } else if was_replaying && !self.timeline.is_in_the_past() {
            self.run = Run::Waiting; // for the player to take over
        } else if !was_replaying && self.has_quit() {
            self.quit();
        }
    }

    /// Releases each button that history says is held, but that no finger is on.
    fn release_stale_keys(&mut self) {
        if self.timeline.is_in_the_past() {
            return;
        }
        for button in self.timeline.now().subject().held().clone() {
            if !self.input_map.holds(button) {
                Activity::Key(self.timeline.end()).announce();
                self.input(Input::Release(button));
                self.revise();
            }
        }
    }

    fn revise(&mut self) {
        self.revision += 1;
    }

    /// Whether a tick would only pad history, or spoil a drawing that is half done.
    fn is_idle(&self) -> bool {
        let would_rest = |play: &Playthrough<G>| {
            // Deciding twice can be slow, so a game that is in motion is not asked.
            let may_rest = self.view.is_turn_based || self.halt(play).is_some();
            let decision = || {
                Activity::Previewing(play.ticks() + 1).announce();
                panics::catch(|| play.preview()).ok().flatten()
            };
            may_rest && decision().as_ref().is_some_and(G::rests)
        };
        let now = self.timeline.now();
        [Some(now.subject()), now.twin()].into_iter().flatten().all(|play| {
            play.journal().waiting().len() == 0 && (self.input_map.is_drawing() || would_rest(play))
        })
    }

    fn halt(&self, play: &Playthrough<G>) -> Option<Halt> {
        panics::catch(|| (self.view.status)(play.game(), play.state())).ok()?.halt
    }

    fn has_just_gone_wrong(&self) -> bool {
        self.timeline.findings().iter().any(|finding| finding.tick == self.timeline.now().ticks())
    }

    pub(crate) fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    pub(crate) fn view(&self) -> &View<G> {
        &self.view
    }

    pub(crate) fn input_map(&self) -> &InputMap<G> {
        &self.input_map
    }

    pub(crate) fn run(&self) -> Run {
        self.run
    }

    pub(crate) fn period(&self) -> Duration {
        self.timeline.replay().game().period().max(SHORTEST_PERIOD)
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Twins are compared tick by tick, so they are shown that way.
    pub(crate) fn glides(&self) -> bool {
        self.view.is_smooth && self.run == Run::Running && self.timeline.now().twin().is_none()
    }
}
