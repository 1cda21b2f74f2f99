//! Which of a roster's people a name holds.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::hand_ins::is_a_number;

/// A shorter number, in a longer name, may be a week or a part of a date.
const MIN_ID_DIGITS: usize = 5;
/// It ends a name. In `Zed Lee - May 2`, there is no Lee May.
pub(super) const DASH: &str = " - ";

pub(super) type Rows = BTreeSet<usize>;

#[derive(Default)]
pub(super) struct NameIndex {
    /// By each name and identifier as it is written, in lower case.
    by_spelling: BTreeMap<String, Rows>,
    /// By each form of a whole name, and by each identifier.
    by_key: BTreeMap<String, Rows>,
    by_word_of_a_name: BTreeMap<String, Rows>,
}

impl NameIndex {
    pub(super) fn add<'a>(
        &mut self,
        row: usize,
        name: &str,
        identifiers: impl Iterator<Item = &'a str>,
    ) {
        let (mut spellings, mut words) = (Vec::new(), words(name));
        for identifier in identifiers {
            // `Max Schmidt` is not the one whose address is `max@`.
            let before_the_at = identifier.split_once('@').map(|it| it.0);
            spellings.extend(before_the_at.filter(|it| !words.contains(&key(it))));
            spellings.push(identifier);
        }
        let mut keys = Vec::from_iter(spellings.iter().map(|it| key(it)));
        let spellings = Vec::from_iter(spellings.into_iter().chain([name]).map(spelling));
        for _ in 0..words.len() {
            words.rotate_left(1);
            keys.push(joined(&words));
        }
        for (index, keys) in [
            (&mut self.by_spelling, spellings),
            (&mut self.by_key, keys),
            (&mut self.by_word_of_a_name, words),
        ] {
            keys.into_iter().for_each(|key| _ = index.entry(key).or_default().insert(row));
        }
    }

    /// Those who have just this name or identifier, with its accents and in its order.
    pub(super) fn exact(&self, name: &str) -> Option<Rows> {
        self.by_spelling.get(&spelling(name)).filter(|_| !name.trim().is_empty()).cloned()
    }

    /// The same, or else with other accents, signs or order.
    pub(super) fn by_name(&self, name: &str) -> Rows {
        let key = key(name);
        let loosely = || self.by_key.get(&key).filter(|_| !key.is_empty()).cloned();
        self.exact(name).or_else(loosely).unwrap_or_default()
    }

    /// Those whose name or identifier stands in `name`, as whole words.
    pub(super) fn contained_in(&self, name: &str) -> Rows {
        let is_all = !name.contains(DASH);
        let all = Vec::from_iter(name.split(DASH).flat_map(|part| self.each_in(part, is_all)));
        // An identifier chooses among namesakes.
        let in_each = common(all.iter().copied().cloned());
        if in_each.is_empty() { all.into_iter().flatten().copied().collect() } else { in_each }
    }

    fn each_in(&self, part: &str, is_all: bool) -> Vec<&Rows> {
        let words = words(part);
        let runs =
            (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
        let found = Vec::from_iter(runs.filter_map(|run| {
            let key = joined(&words[run.clone()]);
            let is_short = key.len() < MIN_ID_DIGITS && is_a_number(&key);
            let is_whole_name = is_all && run.len() == words.len();
            Some((self.by_key.get(&key).filter(|_| !is_short || is_whole_name)?, run))
        }));
        // `Ada King Smith` is not also Ada King's.
        let is_inside_another = |run: &Range<usize>| {
            let mut others = found.iter().map(|(_, other)| other).filter(|other| *other != run);
            others.any(|other| other.start <= run.start && run.end <= other.end)
        };
        found.iter().filter(|(_, run)| !is_inside_another(run)).map(|it| it.0).collect()
    }

    /// Those whose name has every word of this one, as `Ada Augusta King` has `ada` and `King Ada`.
    pub(super) fn by_part_of_name(&self, name: &str) -> Rows {
        let rows_with =
            |word: String| self.by_word_of_a_name.get(&word).cloned().unwrap_or_default();
        common(words(name).into_iter().map(rows_with))
    }
}

fn common(sets: impl Iterator<Item = Rows>) -> Rows {
    sets.reduce(|one, other| &one & &other).unwrap_or_default()
}

fn spelling(text: &str) -> String {
    text.trim().to_lowercase().nfc().collect()
}

/// In lower case, with no accents and no zeros before a number.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain: String = text.to_lowercase().nfd().filter(|it| !is_combining_mark(*it)).collect();
    let words = plain.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(|it| it.parse::<u64>().map_or(it.to_owned(), |number| number.to_string())).collect()
}

/// `Lovelace, Ada` and `lovelace_ada` are alike, and so are `José` and `jose`.
pub(super) fn key(text: &str) -> String {
    joined(&words(text))
}

/// Two numbers stay apart. Joined, a date could equal a student's number.
fn joined(words: &[String]) -> String {
    let runs = words.chunk_by(|one, next| !(is_a_number(one) && is_a_number(next)));
    Vec::from_iter(runs.map(<[String]>::concat)).join("-")
}
