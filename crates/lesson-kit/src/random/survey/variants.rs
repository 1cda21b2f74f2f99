//! Which variants of a game's decision have been seen.
//!
//! A variant that is never made leaves no data, and Rust cannot list an enum's variants. So their
//! names come from the source. `Debug` prints a variant without its enum, so the `Left` in
//! `Turn(Left)` is identified by the type of its field.

use std::path::Path;

use super::declarations::{Declaration, FieldType, declarations_of};
use crate::data::Data;
use crate::source;

pub(super) struct Variants {
    decision: FieldType,
    declared: Vec<Declaration>,
    /// The variants that no decision has held yet, by their places in `declared`.
    unseen: Vec<usize>,
}

impl Variants {
    /// The variants of this type, and of every enum that it holds.
    pub(super) fn of(type_name: &str, source: &Path) -> Self {
        let decision = FieldType { names: source::words(type_name), is_generic: false };
        let declared = declarations_of(&decision, source);
        let unseen = (0..declared.len()).filter(|&place| declared[place].is_variant).collect();
        Self { decision, declared, unseen }
    }

    pub(super) fn has_seen_all(&self) -> bool {
        self.unseen.is_empty()
    }

    /// `text` is how a decision prints.
    pub(super) fn note(&mut self, text: &str) {
        // Most decisions hold nothing new, and this test is far quicker than a visit.
        if self.unseen.iter().any(|&place| text.contains(&self.declared[place].name)) {
            let mut seen = Vec::new();
            self.visit(&Data::from_debug(text), &self.decision, &self.decision, &mut seen);
            self.unseen.retain(|place| !seen.contains(place));
        }
    }

    /// As in `Decision::Rest`.
    pub(super) fn unseen(&self) -> Vec<String> {
        let unseen = self.unseen.iter().map(|&place| &self.declared[place]);
        unseen.map(|it| format!("{}::{}", it.type_name, it.name)).collect()
    }

    /// `data` is in `field`. If that is generic, the `outer` field says which type it holds.
    fn visit(&self, data: &Data, field: &FieldType, outer: &FieldType, seen: &mut Vec<usize>) {
        let (name, contents) = match data {
            Data::Text(word) => (word.as_str(), data),
            Data::Variant(named) => (named[0].0.as_str(), &named[0].1),
            _ => ("", data),
        };
        let typed_by = if field.is_generic { outer } else { field };
        let fits = |it: &String| field.names.contains(it) || typed_by.names.contains(it);
        let place = self.declared.iter().position(|it| it.name == name && fits(&it.type_name));
        seen.extend(place);

        let declared_fields = place.map_or(&[][..], |place| &self.declared[place].fields);
        for (place, part) in contents.parts().enumerate() {
            match declared_fields.get(place) {
                Some(inner) => self.visit(part, inner, typed_by, seen),
                // It is in a list, an `Option`, or another type that is declared elsewhere.
                None => self.visit(part, field, outer, seen),
            }
        }
    }
}
