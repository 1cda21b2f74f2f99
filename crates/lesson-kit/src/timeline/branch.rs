//! Ends history at the displayed tick, so that another future can follow.

use state_core::Input;

use super::Timeline;
use crate::{Button, Lesson, Playthrough};

impl<G: Lesson> Timeline<G> {
    /// Forgets the future, and the keys that wait for it, except those to `keep`. The displayed
    /// state stays as it is, and no key is held.
    pub fn branch(&mut self, keep: impl Fn(Button<G::Key>) -> bool) {
        self.partway = None;
        let is_kept = |&(Input::Press(button) | Input::Release(button)): &_| keep(button);
        let (tick, first) = (self.now.ticks(), self.first_to_forget(is_kept));
        let cut = self.replay.script.inputs()[first..].iter().take_while(|(at, _)| *at <= tick);
        let (ticks, inputs): (Vec<u32>, Vec<_>) = cut.copied().unzip();
        if let Some(&earliest) = ticks.first() {
            self.now = self.moment(earliest, first);
        }
        self.replay.script.branch_at(tick, first);
        self.forget_the_future();
        self.jump(tick);

        inputs.into_iter().filter(is_kept).for_each(|input| self.input(input));
        // Their releases were in the future that is gone.
        for button in self.now.subject().held().clone() {
            self.input(Input::Release(button));
        }
    }

    /// The place in the script of the first input to forget. A key that has waited for several
    /// ticks is forgotten only if the state is the same without it and the keys after it.
    fn first_to_forget(&self, is_kept: impl Fn(&Input<Button<G::Key>>) -> bool) -> usize {
        let (script, tick) = (&self.replay.script, self.now.ticks());
        let (newest, end) = (script.count_before(tick), script.count_before(tick + 1));
        let first_from =
            |start| (start..end).find(|&place| !is_kept(&script.inputs()[place].1)).unwrap_or(end);

        let oldest = self.keystrokes.first_waiting(self.now.subject().journal()).map(first_from);
        oldest
            .filter(|&place| place < newest && self.is_the_same_with_only(place))
            .unwrap_or_else(|| first_from(newest))
    }

    fn is_the_same_with_only(&self, inputs: usize) -> bool {
        let (now, other) = (&self.now, self.moment(self.now.ticks(), inputs));
        now.subject().state() == other.subject().state()
            && now.twin().map(Playthrough::state) == other.twin().map(Playthrough::state)
    }

    /// Forgets all that is known of the ticks after the displayed one.
    fn forget_the_future(&mut self) {
        let tick = self.now.ticks();
        self.replay.forget_expect();
        self.replay.about.clear();
        (self.judged, self.unfinished_jump, self.ending) = (tick, None, None);
        self.snapshots.forget_after(tick);
        self.active_ticks.forget_after(tick);
        self.keystrokes.forget_after(self.now.subject());
        self.findings.retain(|it| it.tick < tick || self.now.findings().contains(it));
    }
}
