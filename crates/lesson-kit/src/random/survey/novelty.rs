//! Remembers what has been seen, and chooses where to play on from.
//!
//! Nearly every state is new as a whole. So a state is known by its signs, such as "some row has
//! `true` 8 times", and play goes on from the rarest. Fuller rows then lead to a full one.

use std::collections::BTreeMap;

use state_core::Dice;

use super::features::{Feature, mix};

const SLOTS: usize = 1 << 16;
/// Of this many signs, the rarest is played on from.
const CANDIDATES: usize = 128;
const MOST_FAME: u32 = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Sign {
    /// A position that shows it, and after how many ticks.
    position: usize,
    ticks: u32,
    /// That position may be a dead end, so the next to show the sign takes its place.
    was_tried: bool,
    /// How often it has appeared, or been there at the start of a round.
    fame: u32,
    /// The number of the last state that showed it.
    state: u32,
}

pub(super) struct Novelty {
    /// How often each feature stands in the state that is being noted.
    counts: Vec<u32>,
    signs: Vec<Sign>,
    /// The signs of each family, so that one with many values does not crowd out the others.
    families: Vec<Vec<usize>>,
    places: BTreeMap<u64, usize>,
    state: u32,
    chosen: usize,
}

impl Novelty {
    pub(super) fn new() -> Self {
        let (counts, signs) = (vec![0; SLOTS], vec![Sign::default(); SLOTS]);
        Self { counts, signs, families: Vec::new(), places: BTreeMap::new(), state: 1, chosen: 0 }
    }

    /// Notes the state that a round begins from, whose signs do not appear again by that.
    pub(super) fn return_to(&mut self, features: &[Feature]) {
        self.state += 1;
        for (_, slot) in self.signs_of(features) {
            let sign = &mut self.signs[slot];
            (sign.state, sign.fame) = (self.state, sign.fame + u32::from(sign.fame > 0));
        }
    }

    /// Whether the next state is now the position for some sign. If so, the caller must keep it.
    pub(super) fn note(&mut self, features: &[Feature], position: usize, ticks: u32) -> bool {
        self.state += 1;
        let mut is_kept = false;
        for (family, slot) in self.signs_of(features) {
            let sign = &mut self.signs[slot];
            if std::mem::replace(&mut sign.state, self.state) + 1 >= self.state && sign.fame > 0 {
                continue;
            }
            if sign.fame == 0 {
                let place = *self.places.entry(family).or_insert(self.families.len());
                self.families.resize_with(self.places.len(), Vec::new);
                self.families[place].push(slot);
            }
            if sign.fame == 0 || ticks < sign.ticks || sign.was_tried {
                (sign.position, sign.ticks, sign.was_tried, is_kept) =
                    (position, ticks, false, true);
            }
            sign.fame += 1;
        }
        is_kept
    }

    /// The position for the next round.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> usize {
        let candidate = |_| {
            let family = self.families.get(dice.roll(self.families.len()))?;
            Some(family[dice.roll(family.len())])
        };
        let rarest = (0..CANDIDATES).filter_map(candidate).min_by_key(|&it| self.signs[it].fame);
        self.chosen = rarest.unwrap_or_default();
        self.signs[self.chosen].was_tried = true;
        self.signs[self.chosen].position
    }

    /// Nothing came of the position that was chosen last, as when its game is over.
    pub(super) fn give_up(&mut self) {
        let fame = &mut self.signs[self.chosen].fame;
        *fame = MOST_FAME.min(*fame * 2);
    }

    /// Each with its family.
    fn signs_of(&mut self, features: &[Feature]) -> Vec<(u64, usize)> {
        let (counts, mut signs) = (&mut self.counts[..], Vec::new());
        for it in features {
            counts[it.identity as usize % SLOTS] += 1;
        }
        for it in features {
            let count = std::mem::take(&mut counts[it.identity as usize % SLOTS]);
            if count > 0 {
                signs.push((it.family, mix(it.kind, count as u64) as usize % SLOTS));
            }
        }
        signs
    }
}
