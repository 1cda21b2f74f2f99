//! A state as a tree of names and values.

use serde::{Deserialize, Serialize};

/// A list of plain values that prints no longer than this stays on one line.
const LONGEST_LINE: usize = 26;

/// A field or an item of a state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// Its name, key or place.
    pub name: String,
    /// The names that lead here, such as `ball.y`.
    pub path: String,
    /// A plain value, or for a branch, a word on what it holds.
    pub value: String,
    /// Whether it is open, if it is a branch.
    pub is_open: Option<bool>,
    /// Empty for a large collection that is folded.
    pub children: Vec<Node>,
    /// Whether the last tick changed it.
    pub has_changed: bool,
}

impl Node {
    pub(crate) fn leaf(value: impl ToString) -> Self {
        Self { value: value.to_string(), ..Self::default() }
    }

    /// A short list, such as a cell, reads better as a leaf.
    pub(crate) fn on_one_line(items: &[Self]) -> Option<Self> {
        let values: Option<Vec<&str>> = items
            .iter()
            .map(|item| item.is_open.is_none().then_some(item.value.as_str()))
            .collect();
        let line = format!("[{}]", values?.join(", "));
        (line.len() <= LONGEST_LINE).then(|| Self::leaf(line))
    }

    pub(crate) fn mark_changes_from(&mut self, before: Option<&Self>) {
        let earlier = before.map_or(&[][..], |before| &before.children);
        for child in &mut self.children {
            child.mark_changes_from(earlier.iter().find(|it| it.name == child.name));
        }
        self.has_changed = before.is_none_or(|before| before.value != self.value)
            || self.children.iter().any(|child| child.has_changed);
    }

    /// A struct's fields, or else the state itself under a name.
    pub(crate) fn into_top_level(self) -> Vec<Self> {
        if self.is_open == Some(true) && self.value.is_empty() {
            self.children
        } else {
            vec![Self { name: "state".to_owned(), ..self }]
        }
    }
}
