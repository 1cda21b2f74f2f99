mod active_ticks;
mod branch;
#[doc(hidden)]
mod keystrokes;
mod partway;
mod snapshots;
mod travel;

use state_core::{Input, Step};

use self::active_ticks::ActiveTicks;
pub use self::keystrokes::Keystroke;
use self::keystrokes::Keystrokes;
use self::snapshots::Snapshots;
use crate::{Button, Fault, Finding, Lesson, Replay, Script, Trial};

const MOST_FINDINGS: usize = 1000;

/// A replay that one can move through, and continue from any point.
///
/// Only the inputs are history. Every state is worked out from them, starting at the nearest of a
/// bounded number of snapshots.
#[derive(Clone)]
pub struct Timeline<G: Lesson> {
    replay: Replay<G>,
    /// The displayed moment, with the inputs that came after its tick already waiting.
    now: Trial<G>,
    /// Shown in its place: the same tick when only this many of its keys have come.
    partway: Option<(u32, Trial<G>)>,
    snapshots: Snapshots<G>,
    /// How far a jump to a known tick had got when its time ran out.
    unfinished_jump: Option<Trial<G>>,
    /// The last moment of history, while an earlier one is displayed.
    ending: Option<Trial<G>>,
    /// Ticks up to here have been judged, so the next four fields cover them.
    judged: u32,
    findings: Vec<Finding>,
    active_ticks: ActiveTicks,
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
            partway: None,
            unfinished_jump: None,
            ending: None,
            judged: 0,
            findings: Vec::new(),
            active_ticks: ActiveTicks::default(),
            keystrokes: Keystrokes(Vec::new()),
            has_panicked: false,
        };
        timeline.note_new_findings(&[]);
        timeline.feed_new_inputs();
        timeline
    }

    /// The displayed moment.
    pub fn now(&self) -> &Trial<G> {
        self.partway.as_ref().map_or(&self.now, |(_, moment)| moment)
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
        self.now.ticks() < self.end() || self.partway.is_some()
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

    /// Each press that came before the tick after [`judged`](Self::judged).
    #[doc(hidden)]
    pub fn keystrokes(&self) -> &[Keystroke<G::Key>] {
        &self.keystrokes.0
    }

    /// Whether that one of the keystrokes waits for a tick at the displayed moment.
    #[doc(hidden)]
    pub fn is_waiting(&self, keystroke: usize) -> bool {
        self.now().subject().journal().is_waiting(keystroke as u64 + 1)
    }

    /// The subject after each of the next ticks of history, up to the first that panics.
    #[doc(hidden)]
    pub fn future(&self) -> impl FnMut() -> Option<G::State> {
        self.now.future(&self.replay.script)
    }

    /// The last moment of history, if it has been played that far.
    #[doc(hidden)]
    pub fn ending(&self) -> Option<&Trial<G>> {
        if self.now.ticks() == self.end() { Some(&self.now) } else { self.ending.as_ref() }
    }

    /// All of history, with the correct game's last state as its `[expect]` if that is known. A
    /// file's own `[expect]` that this state does not meet is kept, so that the file still fails.
    pub fn recording(&self) -> Replay<G> {
        let mut replay = self.replay.clone();
        let last = self.ending().map(|ending| ending.correct().state());
        if let Some(last) = last.filter(|last| replay.mismatch_in(last).is_none()) {
            replay.expect_state(last);
        }
        replay
    }

    /// Records an input. A press in the past starts a new future, and joins the wishes that are
    /// waiting there; to replace them, [`branch`](Self::branch) first. A release there waits for
    /// the present, so that the key is not still down when history gets there.
    pub fn input(&mut self, input: Input<Button<G::Key>>) {
        self.partway = None;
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
            self.branch(|_| true);
        }
        let earlier = self.now.findings().to_vec();
        self.keystrokes.give(input, self.replay.script.inputs().len(), &mut self.now);
        self.replay.script.push(input);
        self.note_new_findings(&earlier);
    }

    /// Moves on one tick: through history in the past, and making history in the present.
    pub fn tick(&mut self) {
        self.tick_observed(&mut |_, _| {});
    }

    /// The same, and gives `observe` the step, unless it restarts or panics.
    #[doc(hidden)]
    pub fn tick_observed(&mut self, observe: &mut dyn FnMut(&G, &Step<G>)) {
        let was_partway = self.partway.take().is_some();
        if !self.is_in_the_past() {
            if was_partway || self.end() == Script::<G::Key>::MAX_TICKS {
                return;
            }
            self.replay.script.wait(1);
            self.replay.forget_expect();
        }
        let earlier = self.now.findings().to_vec();
        let was_active = self.now.tick_observed(observe);
        if self.now.ticks() <= self.judged {
            return self.now.feed(&self.replay.script);
        }
        self.judged = self.now.ticks();
        if was_active {
            self.active_ticks.note(self.judged);
        }
        self.keystrokes.note_fates(self.now.subject().journal());
        self.note_new_findings(&earlier);
        self.snapshots.offer(&self.now);
        self.feed_new_inputs();
    }

    fn feed_new_inputs(&mut self) {
        let earlier = self.now.findings().to_vec();
        let (script, tick) = (&self.replay.script, self.now.ticks());
        for (place, input) in (script.count_before(tick)..).zip(script.inputs_after(tick)) {
            self.keystrokes.give(input, place, &mut self.now);
        }
        self.note_new_findings(&earlier);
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
