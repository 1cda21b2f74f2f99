mod events;
#[doc(hidden)]
mod keystrokes;
mod snapshots;

use state_core::Input;

use self::events::Eventful;
pub use self::keystrokes::Keystroke;
use self::keystrokes::Keystrokes;
use self::snapshots::Snapshots;
use crate::{Button, Fault, Finding, Lesson, Replay, Script, Trial};

const MOST_FINDINGS: usize = 1000;

/// A replay that one can move through, and continue from any point.
///
/// Only the inputs are history. Every state is worked out from them, starting at the nearest of a
/// bounded number of snapshots.
pub struct Timeline<G: Lesson> {
    replay: Replay<G>,
    /// The displayed moment, with the inputs that came after its tick already waiting.
    now: Trial<G>,
    snapshots: Snapshots<G>,
    /// How far the way to a known tick had got when its time ran out.
    on_the_way: Option<Trial<G>>,
    /// The correct game's last state, kept on leaving the present.
    ending: Option<G::State>,
    /// Ticks up to here have been judged, so the next four fields cover them.
    judged: u32,
    findings: Vec<Finding>,
    eventful: Eventful,
    keystrokes: Keystrokes<G::Key>,
    has_panicked: bool,
}

impl<G: Lesson> Timeline<G> {
    /// A replay, at its start.
    pub fn new(replay: Replay<G>) -> Self {
        let now = Trial::new(&replay);
        let mut timeline = Self {
            replay,
            snapshots: Snapshots::new(&now),
            now,
            on_the_way: None,
            ending: None,
            judged: 0,
            findings: Vec::new(),
            eventful: Eventful::default(),
            keystrokes: Keystrokes(Vec::new()),
            has_panicked: false,
        };
        timeline.note_new_findings(&[]);
        timeline.feed_new_inputs();
        timeline
    }

    /// The displayed moment.
    pub fn now(&self) -> &Trial<G> {
        &self.now
    }

    /// The record that it is derived from.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The last tick of history.
    pub fn end(&self) -> u32 {
        self.replay.script.ticks()
    }

    /// Whether history goes on after the displayed moment.
    pub fn is_in_the_past(&self) -> bool {
        self.now.ticks() < self.end()
    }

    /// Each thing that has gone wrong so far, on the tick when it began.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The last tick that has ever been run.
    #[doc(hidden)]
    pub fn judged(&self) -> u32 {
        self.judged
    }

    /// Each press up to the tick after that one.
    #[doc(hidden)]
    pub fn keystrokes(&self) -> &[Keystroke<G::Key>] {
        &self.keystrokes.0
    }

    /// All of history, with the correct game's last state as its `[expect]` if that is known.
    pub fn recording(&self) -> Replay<G> {
        let mut replay = self.replay.clone();
        if !self.is_in_the_past() {
            replay.expect_state(self.now.correct().state());
        } else if let Some(ending) = &self.ending {
            replay.expect_state(ending);
        }
        replay
    }

    /// Records an input. A press in the past joins the wishes that are waiting there, and starts a
    /// new future. A release there waits for the present, so that the key is not still down when
    /// history gets there.
    pub fn input(&mut self, input: Input<Button<G::Key>>) {
        if self.is_in_the_past() {
            if let Input::Release(button) = input {
                if self.replay.script.ends_holding(button) {
                    self.replay.script.push(input);
                    if self.judged == self.end() {
                        self.keystrokes.note_release(button, self.judged);
                    }
                }
                return;
            }
            self.forget_the_future();
        }
        let earlier = self.now.findings().to_vec();
        self.replay.script.push(input);
        self.keystrokes.give(input, &mut self.now);
        self.note_new_findings(&earlier);
    }

    /// Moves on one tick: through history in the past, and making history in the present.
    pub fn tick(&mut self) {
        if !self.is_in_the_past() {
            if self.end() == Script::<G::Key>::MAX_TICKS {
                return;
            }
            self.replay.script.wait(1);
            self.replay.forget_expect();
        }
        let earlier = self.now.findings().to_vec();
        let eventful = self.now.tick();
        if self.now.ticks() <= self.judged {
            return feed(&mut self.now, &self.replay.script);
        }
        self.judged = self.now.ticks();
        if eventful {
            self.eventful.note(self.judged);
        }
        self.keystrokes.note_fates(self.now.subject().journal());
        self.note_new_findings(&earlier);
        self.snapshots.offer(&self.now);
        self.feed_new_inputs();
    }

    /// Goes to any tick of history.
    pub fn jump(&mut self, tick: u32) {
        self.jump_while(tick, || true);
    }

    /// The same, but ticks that were never run before are run only while there is `time_left`.
    pub fn jump_while(&mut self, tick: u32, time_left: impl FnMut() -> bool) {
        self.recall(tick.min(self.judged), || true);
        self.approach(tick, time_left);
    }

    /// Goes towards a tick while there is `time_left`, over known ground too. Call it again to go on.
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
        self.eventful.last_up_to(tick).map_or(0, |last| last - 1)
    }

    /// Where a step lands, if it passes over any ticks.
    #[doc(hidden)]
    pub fn distant_stop(&self) -> Option<u32> {
        let next = self.now.ticks() + 1;
        self.eventful.first_from(next).filter(|&first| first > next)
    }

    /// Shows a tick that has been judged before. If time runs out, the displayed moment stays.
    fn recall(&mut self, tick: u32, mut time_left: impl FnMut() -> bool) {
        if tick == self.now.ticks() {
            return;
        }
        let mut trial = self.nearest_before(tick);
        while trial.ticks() < tick {
            if trial.ticks() + 1 == tick || self.has_panicked {
                trial.tick_afresh();
            } else {
                trial.hurry();
            }
            feed(&mut trial, &self.replay.script);
            if trial.ticks() < tick && !time_left() {
                self.on_the_way = Some(trial);
                return;
            }
        }
        if let Some(parting) = self.last_parting(tick) {
            trial.date_the_parting(parting);
        }
        if !self.is_in_the_past() {
            self.ending = Some(self.now.correct().state().clone());
        }
        self.now = trial;
    }

    /// The best moment at hand from which to work out `tick`, with its inputs waiting.
    fn nearest_before(&mut self, tick: u32) -> Trial<G> {
        let snapshot = self.snapshots.before(tick);
        let is_nearer = |trial: &Trial<G>| (snapshot.ticks()..tick).contains(&trial.ticks());
        let shown = || is_nearer(&self.now).then(|| self.now.snapshot());
        self.on_the_way.take().filter(is_nearer).or_else(shown).unwrap_or_else(|| {
            let mut trial = snapshot.snapshot();
            feed(&mut trial, &self.replay.script);
            trial
        })
    }

    /// Where the two games last went their own ways, unless that may have been forgotten.
    fn last_parting(&self, tick: u32) -> Option<&Finding> {
        let is_parting = |it: &&Finding| it.tick <= tick && matches!(it.fault, Fault::Differs(_));
        self.findings.iter().rfind(is_parting).filter(|_| self.findings.len() < MOST_FINDINGS)
    }

    fn feed_new_inputs(&mut self) {
        let earlier = self.now.findings().to_vec();
        for input in self.replay.script.inputs_after(self.now.ticks()) {
            self.keystrokes.give(input, &mut self.now);
        }
        self.note_new_findings(&earlier);
    }

    fn forget_the_future(&mut self) {
        let now = self.now.ticks();
        self.replay.script.branch_at(now);
        self.replay.forget_expect();
        self.replay.about.clear();
        (self.judged, self.on_the_way, self.ending) = (now, None, None);
        self.snapshots.forget_after(now);
        self.eventful.forget_after(now);
        self.keystrokes.forget_after(now, self.now.subject().journal());
        self.findings.retain(|finding| finding.tick <= now);
        // The fingers that held these keys belong to the old future.
        for button in self.now.subject().held().clone() {
            self.input(Input::Release(button));
        }
    }

    fn note_new_findings(&mut self, earlier: &[Finding]) {
        for finding in self.now.findings() {
            self.has_panicked |= matches!(finding.fault, Fault::Panic(_));
            if !earlier.iter().any(|old| finding.fault.continues(&old.fault)) {
                if self.findings.len() == MOST_FINDINGS {
                    self.findings.remove(MOST_FINDINGS / 2);
                }
                self.findings.push(finding.clone());
            }
        }
    }
}

/// Gives a moment the inputs that came after its tick.
fn feed<G: Lesson>(moment: &mut Trial<G>, script: &Script<G::Key>) {
    script.inputs_after(moment.ticks()).for_each(|input| moment.input(input));
}
