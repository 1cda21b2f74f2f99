//! The teacher's list of students, as Canvas, Moodle or a spreadsheet wrote it.

use std::collections::BTreeMap;
use std::path::Path;

use checker::exit::Error;
use unicode_normalization::UnicodeNormalization;

use crate::assignment::read_teachers_file;
use crate::hand_ins::Sender;

const NO_NAMES: &str = "the first line names no column of students. Call it `student` or `name`, or have \
    `First name` and `Last name`";
/// A column whose heading has one of these words says who a student is.
const IDENTIFYING: [&str; 7] =
    ["id", "identifier", "idnumber", "email", "login", "username", "folder"];

pub(crate) struct Roster {
    pub(super) headings: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
    pub(super) origin: Origin,
    name_columns: Vec<usize>,
    /// The rows that each key, by [`key`], may stand for.
    by_key: BTreeMap<String, Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The export of its gradebook.
    Canvas,
    /// An assignment's grading worksheet.
    Moodle,
    Other,
}

impl Roster {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(&read_teachers_file(path)?)
            .map_err(|why| Error::Unusable(format!("{}: {why}", path.display())))
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        // Where a comma is the decimal sign, spreadsheets put semicolons between cells.
        let first_line = text.lines().next().unwrap_or_default();
        let delimiter = [b'\t', b';', b',']
            .into_iter()
            .max_by_key(|&it| first_line.matches(char::from(it)).count());
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter.unwrap_or(b','))
            .trim(csv::Trim::All)
            .flexible(true)
            .from_reader(text.as_bytes());
        let headings = Vec::from_iter(
            reader.headers().map_err(|why| why.to_string())?.iter().map(str::to_owned),
        );
        let mut roster = Self {
            headings,
            rows: Vec::new(),
            origin: Origin::Other,
            name_columns: Vec::new(),
            by_key: BTreeMap::new(),
        };

        let has = |names: &[&str]| names.iter().all(|name| roster.column(&[name]).is_some());
        let origin = if has(&["student", "id", "section"]) {
            Origin::Canvas
        } else if has(&["identifier", "grade"]) {
            Origin::Moodle
        } else {
            Origin::Other
        };
        let whole = roster.column(&["student", "full name", "name"]).map(|column| vec![column]);
        let parts = roster.column(&["first name", "firstname"]).zip(roster.column(&[
            "last name",
            "lastname",
            "surname",
        ]));
        roster.name_columns =
            whole.or(parts.map(|(first, last)| vec![first, last])).ok_or(NO_NAMES)?;
        roster.origin = origin;

        for record in reader.records() {
            let record = record.map_err(|why| why.to_string())?;
            if record.iter().skip(roster.headings.len()).any(|cell| !cell.is_empty()) {
                let line = record.position().map_or(0, csv::Position::line);
                return Err(format!(
                    "line {line} has more cells than the first. Put a name with a comma in quotes"
                ));
            }
            let cell = |column| record.get(column).unwrap_or_default().to_owned();
            roster.add((0..roster.headings.len()).map(cell).collect());
        }
        Ok(roster)
    }

    fn add(&mut self, row: Vec<String>) {
        let name = self.name_in(&row);
        // Canvas has rows for the points possible, and for how grades are posted.
        if name.is_empty() || (self.origin == Origin::Canvas && self.number_in(&row).is_empty()) {
            return;
        }
        let identifiers = self.identifying_columns().map(|column| row[column].clone());
        let mut words = Vec::from_iter(name.split([' ', ',']).filter(|it| !it.is_empty()));
        let mut keys = Vec::from_iter(
            identifiers.flat_map(|it| [key(it.split('@').next().unwrap_or_default()), key(&it)]),
        );
        for _ in 0..words.len() {
            words.rotate_left(1);
            keys.push(key(&words.concat()));
        }
        keys.sort();
        keys.dedup();
        for key in keys.into_iter().filter(|key| !key.is_empty()) {
            self.by_key.entry(key).or_default().push(self.rows.len());
        }
        self.rows.push(row);
    }

    /// Every row that could be this student's.
    pub(super) fn rows_for(&self, sender: &Sender) -> Vec<usize> {
        let with = |text: &str| self.by_key.get(&key(text)).cloned().unwrap_or_default();
        match (&sender.number, self.origin) {
            (None, _) => with(&sender.name),
            (Some(number), Origin::Canvas | Origin::Moodle) => (0..self.rows.len())
                .filter(|&row| self.number_in(&self.rows[row]) == number)
                .collect(),
            // Its own numbers may be of another kind, so they only choose among namesakes.
            (Some(number), Origin::Other) => {
                let (named, numbered) = (with(&sender.name), with(number));
                let both = Vec::from_iter(named.iter().copied().filter(|it| numbered.contains(it)));
                if both.is_empty() { named } else { both }
            }
        }
    }

    pub(super) fn name_in(&self, row: &[String]) -> String {
        Vec::from_iter(self.name_columns.iter().map(|&column| &*row[column]))
            .join(" ")
            .trim()
            .to_owned()
    }

    /// Canvas's `ID`, or the number in Moodle's `Participant 123`.
    fn number_in<'r>(&self, row: &'r [String]) -> &'r str {
        let column =
            self.column(&[if self.origin == Origin::Moodle { "identifier" } else { "id" }]);
        column
            .and_then(|column| row[column].trim_end_matches(".0").rsplit(' ').next())
            .unwrap_or_default()
    }

    pub(super) fn identifying_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|&column| {
            let heading = self.headings[column].to_lowercase().replace("e-mail", "email");
            heading.split([' ', '_', '-']).any(|word| IDENTIFYING.contains(&word))
        })
    }

    /// The first of these that it has.
    pub(super) fn column(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.headings.iter().position(|it| it.eq_ignore_ascii_case(name)))
    }
}

/// `Lovelace, Ada` and `lovelace_ada` are alike, and so are `José` and `jose`.
fn key(text: &str) -> String {
    text.to_lowercase().nfd().filter(|it| it.is_alphanumeric()).collect()
}
