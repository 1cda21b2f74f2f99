//! What a survey has not seen yet.

use std::collections::BTreeMap;

use super::variants::Variants;
use crate::data::{Data, path_to};
use crate::text;

pub(super) struct CoverageGaps {
    /// Each field of the state, and whether a tick has changed it.
    state_fields: BTreeMap<String, bool>,
    /// Each field of a decision, with its value for as long as it has had only one.
    decision_fields: BTreeMap<String, Option<Data>>,
    variants: Variants,
}

impl CoverageGaps {
    pub(super) fn new(variants: Variants) -> Self {
        Self { state_fields: BTreeMap::new(), decision_fields: BTreeMap::new(), variants }
    }

    pub(super) fn note_change(&mut self, before: &Data, after: &Data) {
        let before = named_fields("", before);
        for field in named_fields("", after) {
            if self.state_fields.get(&field.0) != Some(&true) {
                self.state_fields.insert(field.0.clone(), !before.contains(&field));
            }
        }
    }

    /// `text` is what the decision was read from.
    pub(super) fn note_decision(&mut self, decision: &Data, text: &str) {
        self.variants.note(decision, text);
        let variant = text.split([' ', '(']).next().unwrap_or_default();
        for (path, value) in named_fields(variant, decision) {
            let only = self.decision_fields.entry(path).or_insert_with(|| Some(value.clone()));
            only.take_if(|only| only != value);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.variants.unseen().is_empty()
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

/// Each field that is not inside a list or a set, with its path.
fn named_fields<'a>(path: &str, data: &'a Data) -> Vec<(String, &'a Data)> {
    let mut all = Vec::new();
    add_named_fields(path, data, &mut all);
    all
}

fn add_named_fields<'a>(path: &str, data: &'a Data, all: &mut Vec<(String, &'a Data)>) {
    match data {
        Data::Table(fields) => {
            for (name, value) in fields {
                let path = path_to(path, name);
                add_named_fields(&path, value, all);
                all.push((path, value));
            }
        }
        Data::Variant(_) | Data::Tuple(_) => {
            data.parts().for_each(|part| add_named_fields(path, part, all));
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
