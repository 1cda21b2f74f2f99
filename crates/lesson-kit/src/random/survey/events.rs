//! Keeps a way to each kind of event: a rare decision, or a sound. Faults gather around them.

use std::collections::HashMap;
use std::mem::{self, Discriminant};

use state_core::Dice;

use super::checkpoints::Way;
use crate::Lesson;
use crate::view::Sound;

/// A decision is rare if fewer than one of this many ticks make it.
const RARE: usize = 30;

struct Event<Key> {
    /// The decision's variants, and the sounds.
    kind: String,
    way: Way<Key>,
    count: usize,
    tries: usize,
}

pub(super) struct Events<G: Lesson> {
    counts: HashMap<Discriminant<G::Decision>, usize>,
    ticks: usize,
    all: Vec<Event<G::Key>>,
}

impl<G: Lesson> Events<G> {
    pub(super) fn new() -> Self {
        Self { counts: HashMap::new(), ticks: 0, all: Vec::new() }
    }

    /// Counts the decision.
    pub(super) fn is_rare(&mut self, decision: &G::Decision) -> bool {
        let count = self.counts.entry(mem::discriminant(decision)).or_default();
        (*count, self.ticks) = (*count + 1, self.ticks + 1);
        *count == 1 || *count * RARE < self.ticks
    }

    /// The way ends with the event's tick.
    pub(super) fn note(
        &mut self,
        what: (&G::Decision, &[Sound]),
        way: &Way<G::Key>,
        dice: &mut Dice,
    ) {
        let text = format!("{what:?}");
        let words = text.split(|it: char| !it.is_alphanumeric());
        let kind: String = words.filter(|it| it.starts_with(char::is_uppercase)).collect();
        let Some(event) = self.all.iter_mut().find(|it| it.kind == kind) else {
            return self.all.push(Event { kind, way: way.clone(), count: 1, tries: 0 });
        };
        event.count += 1;
        if dice.roll(4) == 0 {
            event.way = way.clone();
        }
    }

    /// Each kind in turn, the rarest first.
    pub(super) fn choose(&mut self) -> Option<Way<G::Key>> {
        let event = self.all.iter_mut().min_by_key(|it| (it.tries, it.count))?;
        event.tries += 1;
        Some(event.way.clone())
    }
}
