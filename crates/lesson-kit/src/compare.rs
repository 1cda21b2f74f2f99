//! Finds the first field in which a state is not as expected.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;

use crate::data::{Data, Fields, path_to};
use crate::{Difference, text};

const TOLERANCE: f64 = 1e-6;
const LONGEST_SHOWN: usize = 120;

/// A hash of each of a state's fields, by its name. Equal states have equal digests in any process.
pub type Digest = Vec<(String, u64)>;

/// Makes a [`Digest`].
pub fn digest(state: &impl Serialize) -> Digest {
    let hash = |data: &Data| BuildHasherDefault::<DefaultHasher>::default().hash_one(data);
    match Data::of(state) {
        Data::Table(fields) | Data::Variant(fields) => {
            fields.into_iter().map(|(name, it)| (name, hash(&it))).collect()
        }
        whole => vec![(named(""), hash(&whole))],
    }
}

/// Where two states differ. `sets` are the fields whose items may be in any order.
pub(crate) fn between_states<State: Serialize + Debug>(
    expected: &State,
    actual: &State,
    sets: &[&str],
) -> Option<Difference> {
    let (wanted, got) = (Data::of(expected), Data::of(actual));
    Matcher { is_with_file: false, sets }.difference("", &wanted, &got).or_else(|| {
        // Two parts that cannot be read look alike, whatever they hold.
        if wanted.is_readable() { None } else { as_printed(expected, actual) }
    })
}

/// Where a state is not as a file's `[expect]` says.
pub(crate) fn from_file(
    expected: &Data,
    actual: &impl Serialize,
    sets: &[&str],
) -> Option<Difference> {
    Matcher { is_with_file: true, sets }.difference("", expected, &Data::of(actual))
}

/// Whether the part of a state at `path` is as a file says.
pub(crate) fn holds(path: &str, expected: &Data, actual: &Data, sets: &[&str]) -> bool {
    Matcher { is_with_file: true, sets }.difference(path, expected, actual).is_none()
}

#[derive(Clone, Copy)]
struct Matcher<'a> {
    /// A file is in lower case, may leave fields out, and writes `None` as "none".
    is_with_file: bool,
    sets: &'a [&'a str],
}

impl Matcher<'_> {
    fn difference(self, path: &str, expected: &Data, actual: &Data) -> Option<Difference> {
        if let (Some(wanted), Some(got)) = (expected.fields(), actual.fields()) {
            if !self.is_with_file {
                return self.in_all_fields(path, wanted, got);
            }
            return wanted.iter().find_map(|(name, value)| {
                self.difference(
                    &path_to(path, name),
                    value,
                    actual.field(name).unwrap_or(&Data::None),
                )
            });
        }
        match (expected.items(), actual.items()) {
            (Some(wanted), Some(got))
                if matches!(actual, Data::Set(_)) || self.sets.contains(&path) =>
            {
                self.in_sets(path, wanted, got)
            }
            (Some(wanted), Some(got)) => {
                let place = wanted.iter().zip(got).take_while(|(a, b)| self.matches(a, b)).count();
                if place == wanted.len() && place == got.len() {
                    None
                } else if expected.to_string().len() > LONGEST_SHOWN {
                    // Too long to show whole, so point at the first item that is wrong.
                    Some(differs(&format!("{path}[{place}]"), wanted.get(place), got.get(place)))
                } else {
                    Some(differs(path, Some(expected), Some(actual)))
                }
            }
            _ if self.is_same_value(expected, actual) => None,
            _ => Some(differs(path, Some(expected), Some(actual))),
        }
    }

    fn in_all_fields(self, path: &str, expected: &Fields, actual: &Fields) -> Option<Difference> {
        let [wanted, got] = [expected, actual]
            .map(|fields| BTreeMap::from_iter(fields.iter().map(|(name, value)| (name, value))));
        expected.iter().chain(actual).find_map(|(name, _)| {
            let path = path_to(path, name);
            match (wanted.get(name).copied(), got.get(name).copied()) {
                (Some(wanted), Some(got)) => self.difference(&path, wanted, got),
                (wanted, got) => Some(differs(&path, wanted, got)),
            }
        })
    }

    fn in_sets(self, path: &str, expected: &[Data], actual: &[Data]) -> Option<Difference> {
        let (wanted, got) = (BTreeSet::from_iter(expected), BTreeSet::from_iter(actual));
        // Items may match without being equal, such as 1 and 1.0.
        let unmatched = wanted.symmetric_difference(&got).find(|&&item| {
            if wanted.contains(item) {
                !actual.iter().any(|other| self.matches(item, other))
            } else {
                !expected.iter().any(|other| self.matches(other, item))
            }
        })?;
        let describe = |set: &BTreeSet<&Data>| {
            let has = if set.contains(unmatched) { "with" } else { "without" };
            format!("a set of {} {has} {}", set.len(), shown(&unmatched.to_string()))
        };
        Some(Difference { field: named(path), expected: describe(&wanted), actual: describe(&got) })
    }

    fn matches(self, expected: &Data, actual: &Data) -> bool {
        match (expected, actual) {
            // Quicker for a long list, since it writes no message.
            (Data::List(wanted), Data::List(got)) => {
                wanted.len() == got.len() && wanted.iter().zip(got).all(|(a, b)| self.matches(a, b))
            }
            _ if expected.items().is_some() || expected.fields().is_some() => {
                Self { sets: &[], ..self }.difference("", expected, actual).is_none()
            }
            _ => self.is_same_value(expected, actual),
        }
    }

    fn is_same_value(self, expected: &Data, actual: &Data) -> bool {
        match (expected, actual) {
            _ if expected == actual => true,
            (Data::Whole(_), Data::Whole(_)) => false,
            _ if let Some((a, b)) = expected.number().zip(actual.number()) => {
                let rounds_to_it = *actual == Data::Single((a as f32).to_bits());
                rounds_to_it || (a - b).abs() <= TOLERANCE || (a.is_nan() && b.is_nan())
            }
            _ if !self.is_with_file => false,
            (Data::Text(word), Data::Text(text)) => *word == text.to_lowercase(),
            (Data::Text(word), Data::None | Data::Unit(_)) => word == "none",
            // Format 1 also has this spelling for a decimal that is not finite.
            (Data::Text(word), _) => {
                word == "none" && actual.number().is_some_and(|it| !it.is_finite())
            }
            _ => false,
        }
    }
}

fn as_printed<State: Debug>(expected: &State, actual: &State) -> Option<Difference> {
    let (expected, actual) = (format!("{expected:?}"), format!("{actual:?}"));
    (expected != actual).then(|| between_texts("", &expected, &actual))
}

fn differs(path: &str, expected: Option<&Data>, actual: Option<&Data>) -> Difference {
    let show = |data: Option<&Data>| data.map_or("missing".to_owned(), Data::to_string);
    between_texts(path, &show(expected), &show(actual))
}

/// Texts that are too long to show whole are shown from just before their first difference.
fn between_texts(path: &str, expected: &str, actual: &str) -> Difference {
    let same = expected.bytes().zip(actual.bytes()).take_while(|(a, b)| a == b).count();
    let is_long = expected.len().max(actual.len()) > LONGEST_SHOWN;
    let start = if is_long { same.saturating_sub(LONGEST_SHOWN / 2) } else { 0 };
    let start = expected.floor_char_boundary(start);
    let from_there =
        |text: &str| format!("{}{}", if start > 0 { "..." } else { "" }, shown(&text[start..]));
    Difference { field: named(path), expected: from_there(expected), actual: from_there(actual) }
}

fn named(path: &str) -> String {
    shown(if path.is_empty() { "state" } else { path })
}

fn shown(text: &str) -> String {
    text::printable(&text::abridged(text, LONGEST_SHOWN))
}

#[cfg(test)]
mod tests;
