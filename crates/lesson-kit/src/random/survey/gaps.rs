//! What a survey has not seen yet.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use super::variants::Variants;
use crate::data::{Data, path_to};
use crate::text;

const COMMON: usize = 2000;

pub(super) struct CoverageGaps {
    /// Each field of the state, and whether a tick has changed it.
    state_fields: BTreeMap<String, bool>,
    /// Each field of a decision, with its value for as long as it has had only one.
    decision_fields: BTreeMap<String, Option<Data>>,
    variants: Variants,
    /// How often each kind of decision was made.
    counts: BTreeMap<u64, usize>,
}

impl CoverageGaps {
    pub(super) fn new(variants: Variants) -> Self {
        let (state_fields, decision_fields, counts) = Default::default();
        Self { state_fields, decision_fields, variants, counts }
    }

    pub(super) fn note_change(&mut self, before: &Data, after: &Data) {
        for_each_field("", after, Some(before), &mut |path, value, earlier| {
            let has_changed = self.state_fields.entry(path).or_default();
            *has_changed = *has_changed || earlier != Some(value);
        });
    }

    /// Notes a rare kind of decision whole. Of a common one it notes only the variants, which is far quicker.
    pub(super) fn glance_at(&mut self, decision: &impl Debug) {
        let kind =
            BuildHasherDefault::<DefaultHasher>::default().hash_one(mem::discriminant(decision));
        let count = self.counts.entry(kind).or_default();
        *count += 1;
        if *count <= COMMON {
            self.note_decision(decision);
        } else if !self.variants.has_seen_all() {
            self.variants.note(&format!("{decision:?}"));
        }
    }

    /// Returns how long it prints.
    pub(super) fn note_decision(&mut self, decision: &impl Debug) -> usize {
        let text = format!("{decision:?}");
        self.variants.note(&text);
        let variant = text.split([' ', '(']).next().unwrap_or_default();
        for_each_field(variant, &Data::from_debug(&text), None, &mut |path, value, _| {
            let only = self.decision_fields.entry(path).or_insert_with(|| Some(value.clone()));
            only.take_if(|only| only != value);
        });
        text.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.variants.has_seen_all()
            && self.unchanged_fields().is_empty()
            && self.constant_parts().is_empty()
    }

    /// A line for each kind of thing that was never seen.
    pub(super) fn in_words(&self, idle_keys: &[String]) -> Vec<String> {
        let lists = [
            ("Fields that never changed", &self.unchanged_fields()[..]),
            ("Decisions never made", &self.variants.unseen()),
            ("Parts of a decision that were always the same", &self.constant_parts()),
            ("Keys that never mattered", idle_keys),
        ];
        let filled = lists.into_iter().filter(|(_, list)| !list.is_empty());
        filled.map(|(title, list)| format!("{title}: {}.", text::listed(list))).collect()
    }

    fn unchanged_fields(&self) -> Vec<String> {
        outermost(self.state_fields.iter().filter(|(_, has_changed)| !**has_changed).map(|it| it.0))
    }

    /// A decision may hold the next state. Its unchanged fields are not listed a second time.
    fn constant_parts(&self) -> Vec<String> {
        let (fields, unchanged) = (&self.decision_fields, self.unchanged_fields());
        let mut paths = outermost(fields.iter().filter(|it| it.1.is_some()).map(|it| it.0));
        paths.retain(|path| !unchanged.iter().any(|it| last_part(it) == last_part(path)));
        let value = |path| fields[path].as_ref().map(Data::to_debug).unwrap_or_default();
        paths.iter().map(|path| format!("{path} = {}", text::abridged(&value(path), 20))).collect()
    }
}

/// Visits each field that is not inside a list or a set: its path, its value, and its value in the
/// `earlier` data.
fn for_each_field(
    path: &str,
    data: &Data,
    earlier: Option<&Data>,
    visit: &mut dyn FnMut(String, &Data, Option<&Data>),
) {
    match data {
        Data::Table(fields) => {
            for (name, value) in fields {
                let (path, earlier) = (path_to(path, name), earlier.and_then(|it| it.field(name)));
                for_each_field(&path, value, earlier, visit);
                visit(path, value, earlier);
            }
        }
        Data::Variant(named) => {
            for_each_field(path, &named[0].1, earlier.and_then(|it| it.parts().next()), visit);
        }
        Data::Tuple(items) => {
            let mut earlier = earlier.and_then(Data::items).unwrap_or_default().iter();
            items.iter().for_each(|item| for_each_field(path, item, earlier.next(), visit));
        }
        _ => {}
    }
}

/// Without the paths that lie inside another.
fn outermost<'a>(paths: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for path in paths {
        if !kept.iter().any(|outer| path.strip_prefix(outer).is_some_and(|it| it.starts_with('.')))
        {
            kept.push(path.clone());
        }
    }
    kept
}

fn last_part(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
