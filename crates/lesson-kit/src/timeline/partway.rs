//! Moments between two ticks, at which only some of the recorded keys have come.

use super::Timeline;
use crate::script::Word;
use crate::{Lesson, Trial};

impl<G: Lesson> Timeline<G> {
    /// Shows the displayed tick after only its first `keys` words of the script, until the next move.
    #[doc(hidden)]
    pub fn show_partway(&mut self, keys: u32) {
        let (script, tick) = (&self.replay.script, self.now.ticks());
        let later_words = script.words_after(tick).into_iter().skip(keys as usize);
        let unseen = later_words.flat_map(Word::inputs).count();
        let seen = script.count_before(tick + 1) - unseen;
        self.partway = (unseen > 0).then(|| (keys, self.moment(tick, seen)));
    }

    /// How many of the displayed tick's keys have come, unless all have.
    #[doc(hidden)]
    pub fn partway(&self) -> Option<u32> {
        self.partway.as_ref().map(|(keys, _)| *keys)
    }

    /// A judged tick as it would be if the script had only its first `inputs`.
    pub(super) fn moment(&self, tick: u32, inputs: usize) -> Trial<G> {
        let mut script = self.replay.script.clone();
        let same_until = script.inputs().get(inputs).map_or(tick, |(at, _)| tick.min(*at));
        script.branch_at(tick, inputs);

        let mut trial = self.snapshots.before(same_until).snapshot();
        trial.play_until(tick, &script);
        trial.feed(&script);
        trial
    }
}
