//! Keeps the way to the highest and the lowest value of each number in a state, since faults live there.
//!
//! Each **stage** has records of its own. A stage is a value of a field that seldom changes, such as
//! "`level` is 2" or "`score` is still 0". So play is also driven far with no score, or back to the
//! left after a checkpoint.

use std::collections::HashMap;
use std::mem;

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
/// How long one record may keep the turn: in failures one after another, and in tries.
const MOST_FAILURES: u32 = 10;
const LONGEST_RUN: u32 = 50;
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
    last_number: f64,
    changes: usize,
    rises: usize,
}

impl Field {
    fn is_a_stage(&self, value: u64, states: usize) -> bool {
        let is_known = self.values.len() <= FEW_VALUES || self.values[0] == value;
        is_known && self.changes > 0 && self.changes * SELDOM < states
    }
}

/// A field's path, and its value.
type Stage = (u64, u64);

struct Record<Key> {
    path: u64,
    /// With none, it holds for the whole game.
    stage: Option<Stage>,
    /// Negated, for a lowest value.
    best: f64,
    way: Way<Key>,
    /// All the stages that the game was in.
    stages: u64,
    tries: u32,
    /// Tries since it was last broken.
    failures: u32,
    successes: u32,
}

pub(super) struct Records<G: Lesson> {
    fields: HashMap<u64, Field>,
    states: usize,
    /// A highest value, and then its lowest.
    all: Vec<Record<G::Key>>,
    places: HashMap<u64, usize>,
    /// The one that this round tries to break.
    pub(super) chosen: Option<usize>,
    last_chosen: Option<usize>,
    /// The first moment of each stage, with its field's rank and path.
    firsts: Vec<(usize, u64, Way<G::Key>)>,
}

impl<G: Lesson> Records<G> {
    pub(super) fn new() -> Self {
        let (fields, states, all, places, chosen, last_chosen, firsts) = Default::default();
        Self { fields, states, all, places, chosen, last_chosen, firsts }
    }

    /// Notes the state that a round begins from, which is no change.
    pub(super) fn return_to(&mut self, state: &G::State) {
        for Value { path, value, number, .. } in values_of(state) {
            let field = self.fields.entry(path).or_default();
            (field.last, field.last_number) = (value, number.unwrap_or(0.0));
            field.values.extend(field.values.is_empty().then_some(value));
        }
    }

    /// Returns how many values it has looked at, and whether a record was broken.
    pub(super) fn note(&mut self, state: &G::State, way: &Way<G::Key>) -> (usize, bool) {
        let values = values_of(state);
        self.states += 1;
        let mut stages = vec![None];
        stages.extend(values.iter().filter_map(|it| self.stage_of(it, way)).map(Some));
        stages.truncate(MOST_STAGES);
        let all_stages = stages.iter().fold(0, |all, &it| mix(all, place_key(it, 0)));

        let mut is_broken = false;
        let numbers = values.iter().filter_map(|it| Some((it.path, it.number?)));
        for (path, number) in numbers.take(MOST_NUMBERS) {
            // A number that nearly always rises is a clock, which needs no record in each stage.
            let is_a_clock = self.fields[&path].rises * 2 > self.states;
            for &stage in &stages[..if is_a_clock { 1 } else { stages.len() }] {
                let place = *self.places.entry(place_key(stage, path)).or_insert(self.all.len());
                for (place, best) in [(place, number), (place + 1, -number)] {
                    let is_new = self.offer(place, (path, stage), (best, all_stages), way);
                    is_broken |= is_new && !is_a_clock;
                }
            }
        }
        (values.len() * (4 + stages.len()), is_broken)
    }

    fn stage_of(&mut self, it: &Value, way: &Way<G::Key>) -> Option<Stage> {
        let (field, number) = (self.fields.entry(it.path).or_default(), it.number.unwrap_or(0.0));
        field.changes += usize::from(mem::replace(&mut field.last, it.value) != it.value);
        field.rises += usize::from(mem::replace(&mut field.last_number, number) < number);
        if field.values.len() <= FEW_VALUES && !field.values.contains(&it.value) {
            field.values.push(it.value);
            self.firsts.push((it.rank, it.path, way.clone()));
        }
        field.is_a_stage(it.value, self.states).then_some((it.path, it.value))
    }

    fn offer(
        &mut self,
        place: usize,
        (path, stage): (u64, Option<Stage>),
        (best, stages): (f64, u64),
        way: &Way<G::Key>,
    ) -> bool {
        let Some(record) = self.all.get_mut(place) else {
            let (way, tries, failures, successes) = (way.clone(), 0, 0, 0);
            self.all.push(Record { path, stage, best, way, stages, tries, failures, successes });
            return true;
        };
        let (is_broken, is_chosen) = (best > record.best, self.chosen == Some(place));
        // After a tie the player wanders on, until the next point is near.
        if is_broken || (is_chosen && best == record.best && stages == record.stages) {
            (record.best, record.way, record.stages) = (best, way.clone(), stages);
        }
        if is_broken {
            record.successes += u32::from(is_chosen && record.failures > 0);
            record.failures = 0;
        }
        is_broken
    }

    /// The way to a record, and its failures. It stays with one for as long as that goes well.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> Option<(Way<G::Key>, u32)> {
        let goes_well = |&place: &usize| {
            let Record { path, stage, tries, failures, successes, .. } = self.all[place];
            // A score only ever rises, and the next point may be far away.
            let Field { rises, changes, .. } = self.fields[&path];
            let is_a_score = stage.is_none() && place % 2 == 0 && rises * 10 > changes * 9;
            let patience = if is_a_score { LONGEST_RUN / 2 } else { successes.min(MOST_FAILURES) };
            failures <= patience && tries % LONGEST_RUN != 0 && self.is_open(place)
        };
        self.chosen = self.last_chosen.filter(goes_well).or_else(|| {
            let open = (0..self.all.len()).filter(|&place| self.is_open(place));
            let debt =
                |it: &Record<_>| it.tries / (1 + it.successes) + it.failures.min(8) + it.tries / 20;
            open.min_by_key(|&it| (debt(&self.all[it]), dice.roll(1000)))
        });
        self.last_chosen = self.chosen;
        let record = &mut self.all[self.chosen?];
        (record.tries, record.failures) = (record.tries + 1, record.failures + 1);
        Some((record.way.clone(), record.failures))
    }

    /// A stage's record is worth a try while it is behind that of the whole game. That one is, unless
    /// it is broken by merely waiting.
    fn is_open(&self, place: usize) -> bool {
        let Record { path, stage, best, tries, successes, .. } = self.all[place];
        let Some((field, value)) = stage else { return tries < 10 || successes * 5 < tries * 4 };
        let overall = &self.all[self.places[&place_key(None, path)] + place % 2];
        field != path && best < overall.best && self.fields[&field].is_a_stage(value, self.states)
    }

    /// Where each stage begins, the most important first.
    pub(super) fn stages(&self) -> Vec<Way<G::Key>> {
        let has_few_values = |it: &&(_, u64, _)| self.fields[&it.1].values.len() <= FEW_VALUES;
        let mut firsts = Vec::from_iter(self.firsts.iter().filter(has_few_values));
        firsts.sort_by_key(|it| it.0);
        firsts.iter().map(|it| it.2.clone()).collect()
    }
}

fn place_key(stage: Option<Stage>, path: u64) -> u64 {
    stage.map_or(path, |(field, value)| mix(mix(field, value), path))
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
