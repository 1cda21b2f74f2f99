//! Finds the fields that say which part of a game this is, such as its mode, its level or its lives.
//!
//! They are the fields outside any list that have few values, and seldom change.

use std::collections::BTreeMap;

use super::features::{Feature, feature, hash, mix};
use crate::data::Data;

const FEW_VALUES: usize = 6;
/// A field changes seldom if it does so in fewer than one of this many states.
const SELDOM: usize = 15;
/// Of each of the two kinds of field that are paired.
const MOST_PAIRED: usize = 6;

#[derive(Default)]
struct Field {
    /// Up to one more than a few.
    values: Vec<u64>,
    last: u64,
    changes: usize,
}

/// The first moment at which a field had one of its few values.
struct Stage {
    checkpoint: usize,
    path: u64,
    /// A mode comes before a flag or a number, and an outer field before an inner one.
    rank: usize,
}

#[derive(Default)]
pub(super) struct Stages {
    fields: BTreeMap<u64, Field>,
    firsts: Vec<Stage>,
    states: usize,
}

impl Stages {
    /// Adds features such as "`x` is about 300 while `level` is 2", so that each level is new ground.
    /// If it returns true, the caller must keep the state as this `checkpoint`.
    pub(super) fn note(
        &mut self,
        state: &Data,
        checkpoint: Option<usize>,
        features: &mut Vec<Feature>,
    ) -> bool {
        let (mut values, mut stages, mut others) = (Vec::new(), Vec::new(), Vec::new());
        plain_values(state, (0, 0), &mut values);
        self.states += 1;
        let known = self.firsts.len();
        for (path, value, rank) in values {
            let field = self.fields.entry(path).or_default();
            let has_changed = std::mem::replace(&mut field.last, value) != value;
            if let Some(checkpoint) = checkpoint {
                field.changes += usize::from(has_changed);
                if field.values.len() <= FEW_VALUES && !field.values.contains(&value) {
                    field.values.push(value);
                    let is_first = field.values.len() > 1 && self.firsts.len() == known;
                    self.firsts.extend(is_first.then_some(Stage { checkpoint, path, rank }));
                }
            }
            match field.values.len() {
                2..=FEW_VALUES if field.changes * SELDOM < self.states => {
                    stages.push((rank, path, value));
                }
                ..=FEW_VALUES => {}
                _ => others.push((path, value)),
            }
        }
        stages.sort_by_key(|it| it.0);
        for &(_, stage_path, stage) in stages.iter().take(MOST_PAIRED) {
            let paired = |&(path, value)| feature(mix(stage_path, path), mix(stage, value), 0);
            features.extend(others.iter().take(2 * MOST_PAIRED).map(paired));
        }
        self.firsts.len() > known
    }

    /// Where each stage begins, the most important first.
    pub(super) fn checkpoints(&self) -> Vec<usize> {
        let has_few_values = |it: &&Stage| self.fields[&it.path].values.len() <= FEW_VALUES;
        let mut firsts = Vec::from_iter(self.firsts.iter().filter(has_few_values));
        firsts.sort_by_key(|it| it.rank);
        firsts.iter().map(|it| it.checkpoint).collect()
    }
}

/// The path, the value and the rank of each. A list of two is read too, since it may be the players.
fn plain_values(data: &Data, (path, depth): (u64, usize), values: &mut Vec<(u64, u64, usize)>) {
    match data {
        Data::Text(word) => {
            let is_name = word.starts_with(char::is_alphabetic);
            values.push((path, hash(word), depth + if is_name { 0 } else { 3 }));
        }
        Data::Truth(truth) => values.push((path, u64::from(*truth), depth + 1)),
        Data::Variant(named) => {
            values.push((path, hash(&named[0].0), depth));
            plain_values(&named[0].1, (mix(path, hash(&named[0].0)), depth), values);
        }
        Data::Table(fields) => {
            for (name, it) in fields.iter().filter(|it| !matches!(it.1, Data::Set(_))) {
                plain_values(it, (mix(path, hash(name)), depth + 1), values);
            }
        }
        Data::Tuple(items) | Data::List(items) if items.len() == 2 || items.len() == 1 => {
            for (place, it) in (1..).zip(items) {
                plain_values(it, (mix(path, place), depth + 2), values);
            }
        }
        _ => {}
    }
}
