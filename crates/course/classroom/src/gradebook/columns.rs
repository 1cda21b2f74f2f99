//! What a roster's headings mean.

use super::names::{key, words};

const WHOLE_NAMES: [&str; 9] = [
    "studentname",
    "fullname",
    "name",
    "student",
    "displayname",
    "sortablename",
    "studentfullname",
    "firstnamelastname",
    "lastnamefirstname",
];
const FIRST_NAMES: [&str; 7] =
    ["firstname", "first", "givenname", "givennames", "forename", "forenames", "studentfirstname"];
const LAST_NAMES: [&str; 5] = ["lastname", "last", "surname", "familyname", "studentlastname"];
/// A heading identifies a student if it has one of these words, or is one of [`IDENTIFYING`].
const IDENTIFYING_WORDS: [&str; 8] =
    ["id", "identifier", "email", "mail", "login", "username", "folder", "github"];
const IDENTIFYING: [&str; 13] = [
    "user",
    "idnumber",
    "netid",
    "userid",
    "studentid",
    "orgdefinedid",
    "emailaddress",
    "sid",
    "uid",
    "number",
    "studentnumber",
    "studentno",
    "matriculationnumber",
];
/// A heading with one of these words is about something or somebody else.
#[rustfmt::skip]
const NOT_IDENTIFYING: [&str; 22] = [
    "group", "team", "section", "course", "class", "assignment", "score", "points", "grade", "phone",
    "teacher", "instructor", "tutor", "ta", "marker", "grader", "supervisor", "advisor", "adviser",
    "parent", "guardian", "partner",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RosterSource {
    /// The export of its gradebook.
    Canvas,
    /// An assignment's grading worksheet.
    Moodle,
    Other,
}

pub(super) struct Columns {
    keys: Vec<String>,
    /// The parts of a student's name, in order.
    pub(super) names: Vec<usize>,
    pub(super) identifiers: Vec<usize>,
}

impl Columns {
    pub(super) fn of(headings: &[String]) -> Self {
        let identifiers = (0..headings.len()).filter(|&it| is_identifying(&headings[it])).collect();
        let keys = headings.iter().map(|it| key(it)).collect();
        let mut columns = Self { keys, names: Vec::new(), identifiers };
        let (first, last) = (columns.find(&FIRST_NAMES), columns.find(&LAST_NAMES));
        let parts = match (first, last, columns.find(&["name"])) {
            (Some(_), Some(_), _) => [first, last],
            // Beside one part of a name, `Name` is the other.
            (Some(_), None, name @ Some(_)) => [first, name],
            (None, Some(_), name @ Some(_)) => [name, last],
            _ => [columns.find(&WHOLE_NAMES).or(first).or(last), None],
        };
        columns.names = parts.into_iter().flatten().collect();
        // Beside a name, `Student` is a number.
        let student = columns.find(&["student"]).filter(|it| !columns.names.contains(it));
        columns.identifiers.extend(student);
        columns
    }

    /// The first of these that it has. They are written as by [`key`].
    pub(super) fn find(&self, keys: &[&str]) -> Option<usize> {
        keys.iter().find_map(|key| self.keys.iter().position(|it| it == key))
    }

    pub(super) fn origin(&self) -> RosterSource {
        let has = |keys: &[&str]| keys.iter().all(|key| self.find(&[key]).is_some());
        if has(&["id", "section"])
            && (has(&["student"])
                || has(&["lastname", "firstname", "sisloginid"])
                || self.keys.starts_with(&["lastname", "firstname", "id"].map(String::from)))
        {
            RosterSource::Canvas
        } else if has(&["identifier", "grade"]) {
            RosterSource::Moodle
        } else {
            RosterSource::Other
        }
    }

    /// How much these look like a roster's headings.
    pub(super) fn score(&self) -> usize {
        2 * self.names.len() + self.identifiers.len()
    }
}

fn is_identifying(heading: &str) -> bool {
    let words = words(heading);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    // An address is a student's cell, and a number in brackets ends the name of an assignment.
    let is_a_heading =
        !heading.contains('@') && !heading.trim_end_matches(')').ends_with(char::is_numeric);
    let is_whole = IDENTIFYING.iter().chain(&IDENTIFYING_WORDS).any(|it| *it == key(heading));
    is_a_heading && !has(&NOT_IDENTIFYING) && (has(&IDENTIFYING_WORDS) || is_whole)
}
