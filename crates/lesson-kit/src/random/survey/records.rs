//! Keeps the way to the highest and the lowest value of each number in a state, since faults live there.
//!
//! Each **stage** has records of its own. A stage is a value of a field that seldom changes, such as
//! "`level` is 2" or "`score` is still 0". So play is also driven far with no score, or back to the
//! left after a checkpoint.

use std::collections::HashMap;

use state_core::Dice;

use super::checkpoints::Way;
use super::features::{hash, mix};
use crate::Lesson;
use crate::data::Data;

const FEW_VALUES: usize = 6;
/// A field changes seldom if it does so in fewer than one of this many states.
const SELDOM: usize = 10;
/// The most stages and numbers of one state that count.
const MOST_STAGES: usize = 8;
const MOST_NUMBERS: usize = 24;
/// A longer list counts only by its length. One of two may be the players, or a point.
const LONGEST_LIST: usize = 2;

/// A plain value in a state. The first two are hashes.
struct Value {
    path: u64,
    value: u64,
    number: Option<f64>,
    /// A mode comes before a flag or a number, and an outer field before an inner one.
    rank: usize,
}

#[derive(Default)]
struct Field {
    /// Up to one more than a few, from the first on.
    values: Vec<u64>,
    last: u64,
    changes: usize,
}

struct Record<Key> {
    /// Negated, for a lowest value.
    best: f64,
    way: Way<Key>,
    /// All the stages that the game was in.
    stages: u64,
    tries: u32,
    /// Tries since it was last broken.
    failures: u32,
}

pub(super) struct Records<G: Lesson> {
    fields: HashMap<u64, Field>,
    states: usize,
    all: Vec<Record<G::Key>>,
    places: HashMap<u64, usize>,
    /// The one that this round tries to break.
    pub(super) chosen: Option<usize>,
    /// The first moment of each stage, with its field's rank and path.
    firsts: Vec<(usize, u64, Way<G::Key>)>,
}

impl<G: Lesson> Records<G> {
    pub(super) fn new() -> Self {
        let (fields, states, all, places, chosen, firsts) = Default::default();
        Self { fields, states, all, places, chosen, firsts }
    }

    /// Notes the state that a round begins from, which is no change.
    pub(super) fn return_to(&mut self, state: &G::State) {
        for Value { path, value, .. } in values_of(state) {
            let field = self.fields.entry(path).or_default();
            field.last = value;
            field.values.extend(field.values.is_empty().then_some(value));
        }
    }

    /// Returns how many values it has looked at.
    pub(super) fn note(&mut self, state: &G::State, way: &Way<G::Key>) -> usize {
        let values = values_of(state);
        self.states += 1;
        let mut stages = vec![0];
        stages.extend(values.iter().filter_map(|it| self.stage_of(it, way)));
        stages.truncate(MOST_STAGES);
        let all_stages = stages.iter().fold(0, |all, &it| mix(all, it));

        let numbers = values.iter().filter_map(|it| Some((it.path, it.number?)));
        for (path, number) in numbers.take(MOST_NUMBERS) {
            for &stage in &stages {
                let place = *self.places.entry(mix(stage, path)).or_insert(self.all.len());
                self.offer(place, number, all_stages, way);
                self.offer(place + 1, -number, all_stages, way);
            }
        }
        values.len() * (4 + stages.len())
    }

    fn stage_of(&mut self, it: &Value, way: &Way<G::Key>) -> Option<u64> {
        let field = self.fields.entry(it.path).or_default();
        field.changes += usize::from(std::mem::replace(&mut field.last, it.value) != it.value);
        if field.values.len() <= FEW_VALUES && !field.values.contains(&it.value) {
            field.values.push(it.value);
            self.firsts.push((it.rank, it.path, way.clone()));
        }
        let is_known = field.values.len() <= FEW_VALUES || field.values[0] == it.value;
        let is_a_stage = is_known && field.changes > 0 && field.changes * SELDOM < self.states;
        is_a_stage.then(|| mix(it.path, it.value))
    }

    fn offer(&mut self, place: usize, best: f64, stages: u64, way: &Way<G::Key>) {
        let Some(record) = self.all.get_mut(place) else {
            return self.all.push(Record { best, way: way.clone(), stages, tries: 0, failures: 0 });
        };
        if best > record.best {
            *record = Record { best, way: way.clone(), stages, failures: 0, ..*record };
        } else if best == record.best && self.chosen == Some(place) && stages == record.stages {
            // So the player wanders on, until the next point is near.
            record.way = way.clone();
        }
    }

    /// The way to a record that has had few tries, or was broken lately, and its failures.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> Option<(Way<G::Key>, u32)> {
        let candidates = (0..self.all.len().min(12)).map(|_| dice.roll(self.all.len()));
        self.chosen = candidates.min_by_key(|&it| 8 * self.all[it].failures + self.all[it].tries);
        let record = &mut self.all[self.chosen?];
        (record.tries, record.failures) = (record.tries + 1, record.failures + 1);
        Some((record.way.clone(), record.failures))
    }

    /// Where each stage begins, the most important first.
    pub(super) fn stages(&self) -> Vec<Way<G::Key>> {
        let has_few_values = |it: &&(_, u64, _)| self.fields[&it.1].values.len() <= FEW_VALUES;
        let mut firsts = Vec::from_iter(self.firsts.iter().filter(has_few_values));
        firsts.sort_by_key(|it| it.0);
        firsts.iter().map(|it| it.2.clone()).collect()
    }
}

/// By rank.
fn values_of(state: &impl serde::Serialize) -> Vec<Value> {
    let limit = |_: &str, length: Option<usize>| match length {
        Some(..=LONGEST_LIST) => usize::MAX,
        _ => 0,
    };
    let mut values = Vec::new();
    add_values(&Data::limited(state, &limit), (0, 0), &mut values);
    values.sort_by_key(|it| it.rank);
    values
}

fn add_values(data: &Data, (path, depth): (u64, usize), values: &mut Vec<Value>) {
    let name = |value, rank| Value { path, value, number: None, rank };
    let number = |it: f64| Value { path, value: it.to_bits(), number: Some(it), rank: depth + 3 };
    match data {
        Data::Text(word) => values.push(name(hash(word), depth)),
        Data::Truth(truth) => values.push(name(u64::from(*truth), depth + 1)),
        Data::Whole(whole) => values.push(number(*whole as f64)),
        Data::Single(bits) => values.push(number(f32::from_bits(*bits).into())),
        Data::Decimal(bits) => values.push(number(f64::from_bits(*bits))),
        Data::Partial(_, Some(length)) => values.push(number(*length as f64)),
        Data::Variant(named) => {
            values.push(name(hash(&named[0].0), depth));
            add_values(&named[0].1, (mix(path, hash(&named[0].0)), depth), values);
        }
        Data::Table(fields) => {
            for (name, it) in fields {
                add_values(it, (mix(path, hash(name)), depth + 1), values);
            }
        }
        Data::Tuple(items) | Data::List(items) => {
            for (place, it) in (1..).zip(items) {
                add_values(it, (mix(path, place), depth + 1), values);
            }
        }
        _ => {}
    }
}
