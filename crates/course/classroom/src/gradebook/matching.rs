//! Whose a hand-in is, by its name and the roster.

use std::collections::{BTreeMap, BTreeSet};

use self::RosterMatch::{Ambiguous, Certain, Partial};
use super::columns::RosterSource;
use super::names::{DASH, Rows, key, words};
use super::roster::Roster;
use crate::hand_ins::{PlatformId, Submitter, is_a_number};

pub(super) enum RosterMatch {
    /// One student, or the members of a group.
    Certain(Rows),
    /// One student, whose name has more or fewer words than the hand-in's.
    Partial(usize),
    /// It could be any of theirs, or nobody's.
    Ambiguous(Rows),
}

/// One match for each submitter, in order.
pub(super) fn match_all(roster: &Roster, submitters: &[&Submitter]) -> Vec<RosterMatch> {
    let matcher = RosterMatcher::new(roster, submitters);
    let mut matches = Vec::from_iter(submitters.iter().map(|it| matcher.match_one(it)));

    // Two numbers are two people, so they cannot share a row.
    let mut numbers = vec![BTreeSet::new(); roster.rows.len()];
    for (submitter, found) in submitters.iter().zip(&matches) {
        if let Certain(rows) = found {
            rows.iter().for_each(|&row| numbers[row].extend(&submitter.number));
        }
    }
    for found in &mut matches {
        if let Certain(rows) = found
            && rows.iter().any(|&row| numbers[row].len() > 1)
        {
            *found = Ambiguous(rows.clone());
        }
    }
    matches
}

struct RosterMatcher<'r> {
    roster: &'r Roster,
    /// The words that most hand-ins have, such as `week`.
    usual: BTreeSet<String>,
}

impl<'r> RosterMatcher<'r> {
    fn new(roster: &'r Roster, submitters: &[&Submitter]) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for word in submitters.iter().flat_map(|it| BTreeSet::from_iter(words(&it.name))) {
            *counts.entry(word).or_default() += 1;
        }
        counts.retain(|_, count| *count > 1 && *count * 2 > submitters.len());
        Self { roster, usual: counts.into_keys().collect() }
    }

    fn match_one(&self, Submitter { name, number }: &Submitter) -> RosterMatch {
        if let Some(members) = self.group_called(name) {
            return members;
        }
        let index = &self.roster.index;
        let exact = index.exact(name);
        let named = exact.clone().unwrap_or_else(|| index.contained_in(name));
        let partly = index.by_part_of_name(name);
        let rows = match (number, self.roster.columns.origin()) {
            (Some(PlatformId::Canvas(number)), RosterSource::Canvas) => {
                match self.numbered("id", number) {
                    // No row has this number, so only a row with no number can match.
                    none if none.is_empty() => &named & &self.numbered("id", ""),
                    // The name may be that of a group. If it is another student's, both are in doubt.
                    rows if rows.is_disjoint(&(&named | &partly)) => &rows | &(&named | &partly),
                    rows => rows,
                }
            }
            (Some(PlatformId::Moodle(number)), RosterSource::Moodle) => {
                let rows = self.numbered("identifier", number);
                // It may be a group's number, which is some participant's too.
                if !rows.iter().all(|&row| self.could_be(row, name)) {
                    return Ambiguous(&rows | &named);
                }
                rows
            }
            // The roster's numbers may be of another kind, so they only choose among namesakes.
            (Some(number), _) if named.len() > 1 => {
                let both = &named & &index.by_name(number.digits());
                if both.is_empty() { named } else { both }
            }
            (None, _)
                if named.is_empty()
                    && let [&row] = Vec::from_iter(&partly)[..] =>
            {
                return Partial(row);
            }
            _ if exact.is_some() => named,
            // `Max Müller` holds the username `max`, and is a part of Max J. Müller's name.
            _ if !partly.is_empty() && partly.is_disjoint(&named) && number.is_none() => {
                &partly | &named
            }
            _ => match Vec::from_iter(named.clone())[..] {
                [row] => return self.among_other_words(row, name),
                _ => named,
            },
        };
        if rows.len() == 1 { Certain(rows) } else { Ambiguous(rows) }
    }

    /// `name` contains this student's name. Its other words may show that it is another person's.
    fn among_other_words(&self, row: usize, name: &str) -> RosterMatch {
        let (index, own) = (&self.roster.index, self.words_of(row));
        let mut rows = Rows::from([row]);
        let part =
            name.split(DASH).find(|it| index.contained_in(it).contains(&row)).unwrap_or(name);
        let mut extra = words(part);
        extra.retain(|it| !own.contains(it) && !self.usual.contains(it) && !is_a_number(it));
        if extra.is_empty() || index.by_name(part).contains(&row) {
            return Certain(rows);
        }
        for word in extra.iter().filter(|it| it.len() > 1) {
            rows.extend(index.by_part_of_name(word));
        }
        // `Mary Ann Lee` is not Ann Lee.
        let is_like_a_name = part.chars().all(|it| it.is_alphabetic() || it == ' ');
        if rows.len() > 1 || is_like_a_name { Ambiguous(rows) } else { Partial(row) }
    }

    /// Moodle's worksheet has this column if the work is handed in by groups.
    fn group_called(&self, name: &str) -> Option<RosterMatch> {
        let columns = &self.roster.columns;
        let column =
            columns.find(&["group"]).filter(|_| columns.origin() == RosterSource::Moodle)?;
        let (group_of, name) = (|row: usize| &self.roster.rows[row][column], key(name));
        let members =
            Rows::from_iter((0..self.roster.rows.len()).filter(|&row| key(group_of(row)) == name));
        let first = group_of(*members.first()?);
        let is_one_group = members.iter().all(|&row| group_of(row) == first);
        Some(if is_one_group { Certain(members) } else { Ambiguous(members) })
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
        self.roster.index.contained_in(name).contains(&row)
            || words(name).iter().any(|word| own.contains(word) && !is_a_number(word))
    }

    /// The words of a student's name and identifiers.
    fn words_of(&self, row: usize) -> Vec<String> {
        let name = words(&self.roster.own_name(row));
        self.roster.identifiers(row).flat_map(words).chain(name).collect()
    }
}
