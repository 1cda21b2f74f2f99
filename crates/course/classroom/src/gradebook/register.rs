//! Who the students are, from the hand-ins, the roster and the teacher's rulings together.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Rows, key, words};
use super::owners::{Matcher, Owners};
use super::roster::Roster;
use crate::hand_ins::{HandIn, Sender};
use crate::rulings::{Ruling, Says};

#[derive(Default)]
pub(crate) struct Student<'r> {
    pub(crate) name: String,
    pub(super) roster_row: Option<usize>,
    pub(crate) hand_in: Option<HandIn>,
    pub(super) rulings: Vec<&'r Ruling>,
    pub(super) flags: Vec<String>,
    /// A hand-in may be theirs that was not marked as theirs, or theirs may be another's.
    pub(super) is_in_doubt: bool,
}

/// The roster's students come first, in its order. The error is a fault in the rulings.
pub(crate) fn register<'r>(
    hand_ins: &[HandIn],
    roster: Option<&Roster>,
    rulings: &'r [Ruling],
) -> Result<Vec<Student<'r>>, String> {
    let listed =
        roster.into_iter().flat_map(|it| (0..it.rows.len()).map(|row| (row, it.name(row))));
    let new = |(row, name)| Student { name, roster_row: Some(row), ..Student::default() };
    let mut students = Vec::from_iter(listed.map(new));

    let names = Vec::from_iter(hand_ins.iter().map(|it| name_among(&it.sender, hand_ins)));
    let mut given = Vec::new();
    for ruling in rulings {
        if let Says::Owns(name) = &ruling.says {
            given.push((the_one(places_of(name, names.iter()), "hand-in", name)?, ruling));
        }
    }
    let is_given = |place: &usize| given.iter().any(|(it, _)| it == place);
    let others = Vec::from_iter((0..hand_ins.len()).filter(|it| !is_given(it)));
    let owners = owners_of(&Vec::from_iter(others.iter().map(|&it| &hand_ins[it].sender)), roster);
    for (&place, owners) in others.iter().zip(owners) {
        assign(&mut students, (&hand_ins[place], &names[place]), owners);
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
        if earlier.iter().any(|it| it.says.is_about_the_same_as(&ruling.says)) {
            return Err(format!(
                "two rulings give the same points of {:?}. Keep one",
                ruling.student
            ));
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

/// With no roster, each is `None`.
fn owners_of(senders: &[&Sender], roster: Option<&Roster>) -> Vec<Option<Owners>> {
    let matcher = roster.map(|it| Matcher::new(it, senders));
    let owners = |&sender| (sender, matcher.as_ref().map(|it| it.owners_of(sender)));
    let all = Vec::from_iter(senders.iter().map(owners));
    // Two numbers are two people, so they cannot share a row.
    let claims = BTreeSet::from_iter(all.iter().flat_map(|(sender, owners)| {
        let rows = if let Some(Owners::Sure(rows)) = owners { rows.clone() } else { Rows::new() };
        rows.into_iter().filter_map(|row| Some((row, sender.number.clone()?)))
    }));
    let rows = Vec::from_iter(claims.into_iter().map(|(row, _)| row));
    let contested = Rows::from_iter(rows.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]));
    let checked = |(_, owners)| match owners {
        Some(Owners::Sure(rows)) if !rows.is_disjoint(&contested) => Some(Owners::Unsure(rows)),
        owners => owners,
    };
    all.into_iter().map(checked).collect()
}

fn assign(
    students: &mut Vec<Student>,
    (hand_in, name): (&HandIn, &String),
    owners: Option<Owners>,
) {
    let mut own = Student { name: name.clone(), ..Student::default() };
    match owners {
        Some(Owners::Sure(rows)) => {
            return rows.iter().for_each(|&row| students[row].take(hand_in));
        }
        Some(Owners::ByAPart(rows)) => {
            return rows.iter().for_each(|&row| {
                students[row].take(hand_in);
                students[row].flags.push(format!("matched by a part of the name: {name}"));
            });
        }
        Some(Owners::Unsure(rows)) => {
            let whose = Vec::from_iter(rows.iter().take(5).map(|&row| students[row].name.clone()));
            own.doubt(match rows.len() {
                0 => "not in the roster".to_owned(),
                _ => format!("may be the hand-in of {}", whose.join(" or ")),
            });
            for row in rows {
                students[row].doubt(format!("may have handed in {name}"));
            }
        }
        None => {}
    }
    own.take(hand_in);
    students.push(own);
}

/// If `ada_final` is nobody else's, it may be a newer version of `ada`.
fn doubt_versions(students: &mut [Student]) {
    let senders = students.iter().enumerate().filter_map(|(place, student)| {
        let sender = &student.hand_in.as_ref()?.sender;
        sender.number.is_none().then(|| (words(&sender.name), place))
    });
    let senders = BTreeMap::from_iter(senders);
    for (name, &longer) in &senders {
        let shorter = (1..name.len()).find_map(|length| senders.get(&name[..length]));
        if let Some(&shorter) = shorter.filter(|_| students[longer].roster_row.is_none()) {
            let (own_name, owner) = (students[longer].name.clone(), students[shorter].name.clone());
            students[longer].doubt(format!("may be the hand-in of {owner}"));
            students[shorter].doubt(format!("may have handed in {own_name}"));
        }
    }
}

fn name_among(sender: &Sender, hand_ins: &[HandIn]) -> String {
    let has_a_namesake =
        hand_ins.iter().any(|it| it.sender != *sender && it.sender.name == sender.name);
    if has_a_namesake { sender.name_and_number() } else { sender.name.clone() }
}

/// By a name or an identifier of the roster's, or else by the name in `grades.csv`.
fn find(students: &[Student], roster: Option<&Roster>, name: &str) -> Rows {
    let listed = roster.map(|it| it.people.called(name)).filter(|rows| !rows.is_empty());
    listed.unwrap_or_else(|| places_of(name, students.iter().map(|it| &it.name)))
}

/// Letter case and signs matter only where two names differ in nothing else.
fn places_of<'n>(name: &str, names: impl Iterator<Item = &'n String> + Clone) -> Rows {
    let those = |is_it: &dyn Fn(&str) -> bool| {
        Rows::from_iter(names.clone().enumerate().filter(|(_, it)| is_it(it)).map(|it| it.0))
    };
    Some(those(&|it| it == name))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| those(&|it| key(it) == key(name)))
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
