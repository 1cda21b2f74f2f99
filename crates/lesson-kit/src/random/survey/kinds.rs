//! The kinds of decision that a game has. Rust cannot list an enum's variants, so the source is read.
//!
//! `Debug` prints a variant without its enum. So the `Left` in `Turn(Left)` is known by the type of
//! the field in which it stands.

use std::path::Path;
use std::slice;

use super::declarations::{Field, Form, forms_of};
use super::outline::read_word;
use crate::source;

pub(super) struct Kinds {
    decision: Field,
    forms: Vec<Form>,
    /// The variants that no decision has held yet, by their places among the forms.
    unseen: Vec<usize>,
}

impl Kinds {
    /// The variants of this type, and of every enum that it holds.
    pub(super) fn of(type_name: &str, source: &Path) -> Self {
        let decision = Field { names: source::words(type_name), is_generic: false };
        let forms = forms_of(&decision, source);
        let unseen = (0..forms.len()).filter(|&place| forms[place].is_variant).collect();
        Self { decision, forms, unseen }
    }

    /// Takes in the `Debug` text of a decision.
    pub(super) fn note(&mut self, text: &str) {
        // Most decisions are no news, and this is far quicker than reading them.
        if self.unseen.iter().any(|&place| text.contains(&self.forms[place].name)) {
            let seen = self.forms_in(text);
            self.unseen.retain(|place| !seen.contains(place));
        }
    }

    pub(super) fn are_all_seen(&self) -> bool {
        self.unseen.is_empty()
    }

    /// As in `Decision::Rest`.
    pub(super) fn unseen(&self) -> Vec<String> {
        let forms = self.unseen.iter().map(|&place| &self.forms[place]);
        forms.map(|form| format!("{}::{}", form.type_name, form.name)).collect()
    }

    fn forms_in(&self, text: &str) -> Vec<usize> {
        let (bytes, mut at, mut seen) = (text.as_bytes(), 0, Vec::new());
        let mut level = Level { fields: slice::from_ref(&self.decision), holder: &self.decision };
        let (mut outer_levels, mut last_form) = (Vec::new(), None);
        while let Some(&sign) = bytes.get(at) {
            at += 1;
            match sign {
                b' ' | b':' => continue,
                b',' => level.next_field(),
                b'[' | b'(' | b'{' => {
                    outer_levels.push(level);
                    level = level.entered(last_form);
                }
                b']' | b')' | b'}' => level = outer_levels.pop().unwrap_or(level),
                _ => {
                    let start = at - 1;
                    read_word(bytes, &mut at);
                    let is_it = |it: &Form| it.name.as_bytes() == &bytes[start..at];
                    let place = self.forms.iter().position(|it| is_it(it) && level.can_hold(it));
                    seen.extend(place);
                    last_form = place.map(|place| &self.forms[place]);
                    continue;
                }
            }
            last_form = None;
        }
        seen
    }
}

/// Where the reader is, within one pair of brackets.
#[derive(Clone, Copy)]
struct Level<'a> {
    /// The current field, and those after it.
    fields: &'a [Field],
    /// The outer field that says what a generic one holds.
    holder: &'a Field,
}

impl<'a> Level<'a> {
    fn can_hold(self, form: &Form) -> bool {
        let is_named_by = |field: &Field| field.names.contains(&form.type_name);
        is_named_by(&self.fields[0]) || (self.fields[0].is_generic && is_named_by(self.holder))
    }

    fn next_field(&mut self) {
        if self.fields.len() > 1 {
            self.fields = &self.fields[1..];
        }
    }

    /// With no `form` before them, the brackets are such as a list's, and the field goes on.
    fn entered(self, form: Option<&'a Form>) -> Self {
        let field = &self.fields[0];
        match form.filter(|form| !form.fields.is_empty()) {
            Some(form) if field.is_generic => Self { fields: &form.fields, ..self },
            Some(form) => Self { fields: &form.fields, holder: field },
            None => Self { fields: slice::from_ref(field), ..self },
        }
    }
}
