//! Whose a hand-in is, by its name and the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Origin;
use super::names::{DASH, Rows, key, words};
use super::roster::Roster;
use crate::hand_ins::{Number, Sender, is_a_number};

pub(super) enum Owners {
    /// One student, or the members of a group.
    Sure(Rows),
    /// The one student whose name it has a part of, or has among other words.
    ByAPart(Rows),
    /// It could be any of theirs, or nobody's.
    Unsure(Rows),
}

pub(super) struct Matcher<'r> {
    roster: &'r Roster,
    /// The words that most hand-ins have, such as `week`.
    usual: BTreeSet<String>,
}

impl<'r> Matcher<'r> {
    pub(super) fn new(roster: &'r Roster, senders: &[&Sender]) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for word in senders.iter().flat_map(|it| BTreeSet::from_iter(words(&it.name))) {
            *counts.entry(word).or_default() += 1;
        }
        counts.retain(|_, count| *count > 1 && *count * 2 > senders.len());
        Self { roster, usual: counts.into_keys().collect() }
    }

    pub(super) fn owners_of(&self, Sender { name, number }: &Sender) -> Owners {
        if let Some(members) = self.group_called(name) {
            return members;
        }
        let people = &self.roster.people;
        let spelt = people.spelt(name);
        let named = spelt.clone().unwrap_or_else(|| people.held_by(name));
        let partly = people.partly_called(name);
        let rows = match (number, self.roster.columns.origin()) {
            (Some(Number::Canvas(number)), Origin::Canvas) => match self.numbered("id", number) {
                // Only a row with no number can be another number's.
                none if none.is_empty() => &named & &self.numbered("id", ""),
                // The name may be a group's, and so nobody's. But it is not another student's.
                rows if rows.is_disjoint(&(&named | &partly)) => &rows | &(&named | &partly),
                rows => rows,
            },
            (Some(Number::Moodle(number)), Origin::Moodle) => {
                let rows = self.numbered("identifier", number);
                // It may be a group's number, which is some participant's too.
                if !rows.iter().all(|&row| self.could_be(row, name)) {
                    return Owners::Unsure(&rows | &named);
                }
                rows
            }
            // The roster's numbers may be of another kind, so they only choose among namesakes.
            (Some(number), _) if named.len() > 1 => {
                let both = &named & &people.called(number.digits());
                if both.is_empty() { named } else { both }
            }
            (None, _) if named.is_empty() && partly.len() == 1 => return Owners::ByAPart(partly),
            _ if spelt.is_some() => named,
            // `Max Müller` holds the username `max`, and is a part of Max J. Müller's name.
            _ if !partly.is_empty() && partly.is_disjoint(&named) && number.is_none() => {
                &partly | &named
            }
            _ => match Vec::from_iter(named.clone())[..] {
                [row] => return self.among_other_words(row, name),
                _ => named,
            },
        };
        if rows.len() == 1 { Owners::Sure(rows) } else { Owners::Unsure(rows) }
    }

    /// `name` holds this student's. What else it holds may make it another person's.
    fn among_other_words(&self, row: usize, name: &str) -> Owners {
        let (people, own, mut rows) = (&self.roster.people, self.words_of(row), Rows::from([row]));
        let part = name.split(DASH).find(|it| people.held_by(it).contains(&row)).unwrap_or(name);
        let mut strange = words(part);
        strange.retain(|it| !own.contains(it) && !self.usual.contains(it) && !is_a_number(it));
        if strange.is_empty() || people.called(part).contains(&row) {
            return Owners::Sure(rows);
        }
        rows.extend(
            strange.iter().filter(|it| it.len() > 1).flat_map(|it| people.partly_called(it)),
        );
        // As `Mary Ann Lee` is, who is not Ann Lee.
        let is_like_a_name = part.chars().all(|it| it.is_alphabetic() || it == ' ');
        if rows.len() > 1 || is_like_a_name { Owners::Unsure(rows) } else { Owners::ByAPart(rows) }
    }

    /// Moodle's worksheet has this column if the work is handed in by groups.
    fn group_called(&self, name: &str) -> Option<Owners> {
        let column = self
            .roster
            .columns
            .find(&["group"])
            .filter(|_| self.roster.columns.origin() == Origin::Moodle)?;
        let (group_of, name) = (|row: usize| &self.roster.rows[row][column], key(name));
        let members =
            Rows::from_iter((0..self.roster.rows.len()).filter(|&row| key(group_of(row)) == name));
        let first = group_of(*members.first()?);
        let is_one_group = members.iter().all(|&row| group_of(row) == first);
        Some(if is_one_group { Owners::Sure(members) } else { Owners::Unsure(members) })
    }

    /// By Canvas's `123`, or Moodle's `Participant 123`.
    fn numbered(&self, heading: &str, number: &str) -> Rows {
        let Some(column) = self.roster.columns.find(&[heading]) else { return Rows::new() };
        let number_of =
            |row: usize| words(self.roster.rows[row][column].trim().trim_end_matches(".0")).pop();
        (0..self.roster.rows.len())
            .filter(|&row| number_of(row).unwrap_or_default() == key(number))
            .collect()
    }

    /// In anonymous marking, Moodle calls everyone `Participant`.
    fn could_be(&self, row: usize, name: &str) -> bool {
        let own = self.words_of(row);
        self.roster.people.held_by(name).contains(&row)
            || words(name).iter().any(|word| own.contains(word) && !is_a_number(word))
    }

    /// Those of a student's name and identifiers.
    fn words_of(&self, row: usize) -> Vec<String> {
        let name = words(&self.roster.own_name(row));
        self.roster.identifiers(row).flat_map(words).chain(name).collect()
    }
}
