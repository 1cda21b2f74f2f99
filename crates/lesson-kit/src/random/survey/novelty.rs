//! Remembers what has been seen, and chooses where to play on from.
//!
//! Nearly every state is new as a whole. So it is judged by its patterns: a feature and its count,
//! as in "some row has `true` 8 times". Play goes on from the rarest, so fuller rows lead to a
//! full one.

use std::collections::BTreeMap;

use state_core::Dice;

use super::features::{Feature, mix};

/// Play goes on from the rarest of this many patterns.
const CANDIDATES: usize = 128;
const MOST_VISITS: u32 = 1 << 20;

#[derive(Clone, Copy, Default)]
struct PatternStats {
    /// A checkpoint that shows it, and after how many ticks.
    checkpoint: usize,
    ticks: u32,
    /// That checkpoint may be a dead end, so the next to show the pattern takes its place.
    was_tried: bool,
    /// How often it has appeared, or been there at the start of a round.
    visits: u32,
    /// The number of the last state that showed it.
    state: u32,
}

pub(super) struct Novelty {
    /// How often each feature occurs in the state that is being noted.
    counts: Vec<u32>,
    patterns: Vec<PatternStats>,
    /// The patterns of each family, so that one with many values does not crowd out the others.
    families: Vec<Vec<usize>>,
    places: BTreeMap<u64, usize>,
    state: u32,
    chosen: usize,
}

impl Novelty {
    /// `slots` is a power of two.
    pub(super) fn new(slots: usize) -> Self {
        let (counts, patterns) = (vec![0; slots], vec![PatternStats::default(); slots]);
        Self {
            counts,
            patterns,
            families: Vec::new(),
            places: BTreeMap::new(),
            state: 1,
            chosen: 0,
        }
    }

    /// Notes the state that a round begins from, whose patterns do not count as new.
    pub(super) fn return_to(&mut self, features: &[Feature]) {
        self.state += 1;
        for (_, slot) in self.patterns_of(features) {
            let pattern = &mut self.patterns[slot];
            (pattern.state, pattern.visits) =
                (self.state, pattern.visits + u32::from(pattern.visits > 0));
        }
    }

    /// Whether the next state is now the checkpoint for some pattern. If so, the caller must keep it.
    pub(super) fn note(&mut self, features: &[Feature], checkpoint: usize, ticks: u32) -> bool {
        self.state += 1;
        let mut is_kept = false;
        for (family, slot) in self.patterns_of(features) {
            let pattern = &mut self.patterns[slot];
            if std::mem::replace(&mut pattern.state, self.state) + 1 >= self.state
                && pattern.visits > 0
            {
                continue;
            }
            if pattern.visits == 0 {
                let place = *self.places.entry(family).or_insert(self.families.len());
                self.families.resize_with(self.places.len(), Vec::new);
                self.families[place].push(slot);
            }
            if pattern.visits == 0 || ticks < pattern.ticks || pattern.was_tried {
                (pattern.checkpoint, pattern.ticks, pattern.was_tried, is_kept) =
                    (checkpoint, ticks, false, true);
            }
            pattern.visits += 1;
        }
        is_kept
    }

    /// The checkpoint for the next round.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> usize {
        let candidate = |_| {
            let family = self.families.get(dice.roll(self.families.len()))?;
            Some(family[dice.roll(family.len())])
        };
        let rarest =
            (0..CANDIDATES).filter_map(candidate).min_by_key(|&it| self.patterns[it].visits);
        self.take(rarest)
    }

    /// The same, but half of the time within one family. A timer shows rare patterns without end,
    /// and must not take all rounds from the place of the player.
    pub(super) fn choose_fairly(&mut self, dice: &mut Dice) -> usize {
        let Some(family) = dice.choose(&self.families).filter(|_| dice.roll(2) == 0) else {
            return self.choose(dice);
        };
        let candidates = (0..CANDIDATES).map(|_| family[dice.roll(family.len())]);
        let rarest = candidates.min_by_key(|&it| self.patterns[it].visits);
        self.take(rarest)
    }

    fn take(&mut self, pattern: Option<usize>) -> usize {
        self.chosen = pattern.unwrap_or_default();
        self.patterns[self.chosen].was_tried = true;
        self.patterns[self.chosen].checkpoint
    }

    /// The last checkpoint led nowhere, as when its game is over. This makes it less likely.
    pub(super) fn mark_dead_end(&mut self) {
        let visits = &mut self.patterns[self.chosen].visits;
        *visits = MOST_VISITS.min(*visits * 2);
    }

    /// Each with its family.
    fn patterns_of(&mut self, features: &[Feature]) -> Vec<(u64, usize)> {
        let (counts, mut patterns) = (&mut self.counts[..], Vec::new());
        let last = counts.len() - 1;
        for it in features {
            counts[it.identity as usize & last] += 1;
        }
        for it in features {
            let count = std::mem::take(&mut counts[it.identity as usize & last]);
            if count > 0 {
                patterns.push((it.family, mix(it.kind, count as u64) as usize & last));
            }
        }
        patterns
    }
}
