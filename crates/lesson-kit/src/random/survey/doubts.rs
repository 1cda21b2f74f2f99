//! What a survey has not seen yet.

use std::collections::BTreeMap;

use super::kinds::Kinds;
use super::outline::{Field, Outline};
use crate::text;

/// A `Debug` text, and what was read from it.
pub(super) struct Reading {
    pub(super) text: String,
    pub(super) outline: Outline,
}

impl Reading {
    pub(super) fn of(value: &dyn std::fmt::Debug) -> Self {
        let text = format!("{value:?}");
        Self { outline: Outline::of(&text), text }
    }

    fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let text = |field: &Field| self.text.get(field.text.clone()).unwrap_or_default().trim();
        self.outline.fields.iter().map(move |field| (&*field.path, text(field)))
    }
}

pub(super) struct Doubts {
    /// Each field of the state, and whether a tick has changed it.
    fields: BTreeMap<String, bool>,
    /// Each field of a decision, with its value for as long as it has had only one.
    choices: BTreeMap<String, Option<String>>,
    kinds: Kinds,
}

impl Doubts {
    pub(super) fn new(kinds: Kinds) -> Self {
        Self { fields: BTreeMap::new(), choices: BTreeMap::new(), kinds }
    }

    pub(super) fn note_change(&mut self, before: &Reading, after: &Reading) {
        for (path, value) in after.fields() {
            if self.fields.get(path) != Some(&true) {
                self.fields.insert(path.to_owned(), !before.fields().any(|it| it == (path, value)));
            }
        }
    }

    pub(super) fn note_decision(&mut self, decision: &Reading) {
        self.kinds.note(&decision.text);
        let variant = decision.text.split([' ', '(']).next().unwrap_or_default();
        for (path, value) in decision.fields() {
            let only = self.choices.entry(format!("{variant}.{path}"));
            only.or_insert_with(|| Some(value.to_owned())).take_if(|only| only != value);
        }
    }

    pub(super) fn are_gone(&self) -> bool {
        self.kinds.are_all_seen()
            && self.still_fields().is_empty()
            && self.fixed_choices().is_empty()
    }

    /// A line for each sort of thing that was never seen.
    pub(super) fn in_words(&self, idle_keys: &[String]) -> Vec<String> {
        let lists = [
            ("Fields that never changed", &self.still_fields()[..]),
            ("Decisions never made", &self.kinds.unseen()),
            ("Parts of a decision that were always the same", &self.fixed_choices()),
            ("Keys that never mattered", idle_keys),
        ];
        let filled = lists.into_iter().filter(|(_, list)| !list.is_empty());
        filled.map(|(title, list)| format!("{title}: {}.", text::listed(list))).collect()
    }

    fn still_fields(&self) -> Vec<String> {
        outermost(self.fields.iter().filter(|(_, has_changed)| !**has_changed).map(|it| it.0))
    }

    /// A decision may carry the next state, whose still fields have been named already.
    fn fixed_choices(&self) -> Vec<String> {
        let mut paths = outermost(self.choices.iter().filter(|it| it.1.is_some()).map(|it| it.0));
        let still = self.still_fields();
        paths.retain(|path| !still.iter().any(|it| last_part(it) == last_part(path)));
        let value = |path| text::abridged(self.choices[path].as_deref().unwrap_or_default(), 20);
        paths.iter().map(|path| format!("{path} = {}", value(path))).collect()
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
