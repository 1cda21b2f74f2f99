//! Who the students are, from the hand-ins, the roster and the teacher's rulings together.

use std::collections::BTreeMap;

use super::matching::{RosterMatch, match_all};
use super::names::{Rows, key, words};
use super::roster::Roster;
use crate::hand_ins::{HandIn, Submitter};
use crate::rulings::{Ruling, RulingKind};

#[derive(Default)]
pub(crate) struct Student<'r> {
    pub(crate) name: String,
    pub(super) roster_row: Option<usize>,
    pub(crate) hand_in: Option<HandIn>,
    pub(super) rulings: Vec<&'r Ruling>,
    pub(super) flags: Vec<String>,
    /// It is not certain which hand-in is this student's.
    pub(super) is_in_doubt: bool,
}

/// The roster's students come first, in its order. The error is a fault in the rulings.
pub(crate) fn identify_students<'r>(
    hand_ins: &[HandIn],
    roster: Option<&Roster>,
    rulings: &'r [Ruling],
) -> Result<Vec<Student<'r>>, String> {
    let listed =
        roster.into_iter().flat_map(|it| (0..it.rows.len()).map(|row| (row, it.name(row))));
    let new = |(row, name)| Student { name, roster_row: Some(row), ..Student::default() };
    let mut students = Vec::from_iter(listed.map(new));

    let names = Vec::from_iter(hand_ins.iter().map(|it| name_among(&it.submitter, hand_ins)));
    let mut given = Vec::new();
    for ruling in rulings {
        if let RulingKind::Owns(name) = &ruling.kind {
            given.push((the_one(places_of(name, names.iter()), "hand-in", name)?, ruling));
        }
    }
    let is_given = |place: &usize| given.iter().any(|(it, _)| it == place);
    let others = Vec::from_iter((0..hand_ins.len()).filter(|it| !is_given(it)));
    let submitters = Vec::from_iter(others.iter().map(|&it| &hand_ins[it].submitter));
    let mut matches = roster.into_iter().flat_map(|it| match_all(it, &submitters));
    for place in others {
        assign(&mut students, &hand_ins[place], &names[place], matches.next());
    }
    doubt_versions(&mut students);

    let student_of = |students: &[Student], Ruling { student, .. }: &Ruling| {
        the_one(find(students, roster, student), "student", student)
    };
    for (place, ruling) in given {
        if roster.is_none() && find(&students, roster, &ruling.student).is_empty() {
            students.push(Student { name: ruling.student.clone(), ..Student::default() });
        }
        let student = student_of(&students, ruling)?;
        students[student].take(&hand_ins[place]);
    }
    for ruling in rulings {
        let student = student_of(&students, ruling)?;
        let earlier = &mut students[student].rulings;
        if earlier.iter().any(|it| it.kind.conflicts_with(&ruling.kind)) {
            let student = &ruling.student;
            return Err(format!("two rulings give the same points of {student:?}. Keep one"));
        }
        earlier.push(ruling);
    }
    Ok(students)
}

impl Student<'_> {
    fn doubt(&mut self, flag: String) {
        self.is_in_doubt = true;
        if !self.flags.contains(&flag) {
            self.flags.push(flag);
        }
    }

    fn take(&mut self, hand_in: &HandIn) {
        match &mut self.hand_in {
            Some(earlier) => earlier.absorb(hand_in),
            None => self.hand_in = Some(hand_in.clone()),
        }
    }
}

/// Gives a hand-in to its students. With no certain match, it gets a row of its own.
fn assign(students: &mut Vec<Student>, hand_in: &HandIn, name: &str, found: Option<RosterMatch>) {
    let mut own = Student { name: name.to_owned(), ..Student::default() };
    own.take(hand_in);
    match found {
        None => students.push(own),
        Some(RosterMatch::Certain(rows)) => {
            rows.iter().for_each(|&row| students[row].take(hand_in));
        }
        Some(RosterMatch::Partial(row)) => {
            students[row].take(hand_in);
            students[row].flags.push(format!("matched by a part of the name: {name}"));
        }
        Some(RosterMatch::Ambiguous(rows)) => {
            let whose = Vec::from_iter(rows.iter().take(5).map(|&row| students[row].name.clone()));
            own.doubt(match rows.len() {
                0 => "not in the roster".to_owned(),
                _ => format!("may be the hand-in of {}", whose.join(" or ")),
            });
            rows.iter().for_each(|&row| students[row].doubt(format!("may have handed in {name}")));
            students.push(own);
        }
    }
}

/// If `ada_final` is nobody else's, it may be a newer version of `ada`.
fn doubt_versions(students: &mut [Student]) {
    let submitters = students.iter().enumerate().filter_map(|(place, student)| {
        let submitter = &student.hand_in.as_ref()?.submitter;
        submitter.number.is_none().then(|| (words(&submitter.name), place))
    });
    let submitters = BTreeMap::from_iter(submitters);
    for (name, &longer) in &submitters {
        let shorter = (1..name.len()).find_map(|length| submitters.get(&name[..length]));
        if let Some(&shorter) = shorter.filter(|_| students[longer].roster_row.is_none()) {
            let (own_name, owner) = (students[longer].name.clone(), students[shorter].name.clone());
            students[longer].doubt(format!("may be the hand-in of {owner}"));
            students[shorter].doubt(format!("may have handed in {own_name}"));
        }
    }
}

fn name_among(submitter: &Submitter, hand_ins: &[HandIn]) -> String {
    let has_a_namesake =
        hand_ins.iter().any(|it| it.submitter != *submitter && it.submitter.name == submitter.name);
    if has_a_namesake { submitter.name_and_number() } else { submitter.name.clone() }
}

/// By a name or an identifier of the roster's, or else by the name in `grades.csv`.
fn find(students: &[Student], roster: Option<&Roster>, name: &str) -> Rows {
    let listed = roster.map(|it| it.index.by_name(name)).filter(|rows| !rows.is_empty());
    listed.unwrap_or_else(|| places_of(name, students.iter().map(|it| &it.name)))
}

/// Letter case and signs matter only where two names differ in nothing else.
fn places_of<'n>(name: &str, names: impl Iterator<Item = &'n String> + Clone) -> Rows {
    let those = |is_it: &dyn Fn(&str) -> bool| {
        Rows::from_iter(names.clone().enumerate().filter(|(_, it)| is_it(it)).map(|it| it.0))
    };
    let exact = those(&|it| it == name);
    if exact.is_empty() { those(&|it| key(it) == key(name)) } else { exact }
}

fn the_one(places: Rows, kind: &str, name: &str) -> Result<usize, String> {
    match Vec::from_iter(places)[..] {
        [place] => Ok(place),
        [] => Err(format!("no {kind} is called {name:?}. Use the name that grades.csv has")),
        _ => Err(format!(
            "more than one {kind} is called {name:?}. Use an identifier of the roster's"
        )),
    }
}
