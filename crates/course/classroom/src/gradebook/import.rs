//! The totals, in the form that the roster's own system takes back.

use super::columns::RosterSource;
use super::csv_table::{BYTE_ORDER_MARK, Cells, number_in};
use super::lines::GradeLine;
use super::names::key;
use super::roster::Roster;
use crate::assignment::{Assignment, format_points};

const GRADED_BY_A_SCALE: &str =
    "its assignment is graded by a scale. In Moodle, set the grade's type to Point";
/// Canvas wants them in this order.
const CANVAS_COLUMNS: [&str; 9] = [
    "student",
    "lastname",
    "firstname",
    "id",
    "sisuserid",
    "sisloginid",
    "integrationid",
    "rootaccount",
    "section",
];

pub(crate) struct Import<'a> {
    roster: &'a Roster,
    assignment: &'a Assignment,
    /// The roster's column of these grades. Canvas makes a new one if it has none.
    column: Option<usize>,
}

impl<'a> Import<'a> {
    /// `None` for a teacher's own roster.
    pub(crate) fn of(
        roster: &'a Roster,
        assignment: &'a Assignment,
    ) -> Result<Option<Self>, String> {
        let column = match roster.columns.origin() {
            RosterSource::Other => return Ok(None),
            RosterSource::Moodle if roster.columns.find(&["scale"]).is_some() => {
                return Err(GRADED_BY_A_SCALE.to_owned());
            }
            RosterSource::Moodle => roster.columns.find(&["grade"]),
            RosterSource::Canvas => canvas_column(&roster.headings, &assignment.title)?,
        };
        Ok(Some(Self { roster, assignment, column }))
    }

    pub(crate) fn file_name(&self) -> &'static str {
        let is_canvas = self.roster.columns.origin() == RosterSource::Canvas;
        if is_canvas { "for-canvas.csv" } else { "for-moodle.csv" }
    }

    /// What the file holds, for the teacher.
    pub(crate) fn description(&self) -> String {
        let out_of = format_points(self.maximum(0).unwrap_or(self.assignment.full_marks()));
        match self.column {
            Some(column) => {
                format!("the totals for {:?}, out of {out_of}", self.roster.headings[column])
            }
            None => format!(
                "the totals for a new assignment, since Canvas has none with the `title` {:?}",
                self.assignment.title
            ),
        }
    }

    /// A total that is held back is left out. Every cell but the totals is as the roster has it.
    pub(crate) fn file(&self, lines: &[GradeLine]) -> Vec<u8> {
        let mut totals = vec![None; self.roster.rows.len()];
        for (row, total) in
            lines.iter().filter_map(|line| line.student.roster_row.zip(line.total()))
        {
            let scale = self.maximum(row).map_or(1.0, |it| it / self.assignment.full_marks());
            totals[row] = Some(self.roster.dialect.number(total * scale));
        }
        match (self.roster.columns.origin(), self.column) {
            (RosterSource::Moodle, Some(column)) => {
                self.roster.dialect.write(BYTE_ORDER_MARK, &self.for_moodle(column, totals))
            }
            // An older Canvas takes a byte order mark for a part of the first heading.
            _ => self.roster.dialect.write("", &self.for_canvas(totals)),
        }
    }

    /// What the teacher's system marks this student out of.
    fn maximum(&self, row: usize) -> Option<f64> {
        let cell = match self.roster.columns.origin() {
            RosterSource::Moodle => {
                &self.roster.rows[row][self.roster.columns.find(&["maximumgrade"])?]
            }
            _ => &self.roster.points_possible.as_ref()?[self.column?],
        };
        // Canvas's extra credit is out of 0.
        number_in(cell).filter(|it| *it > 0.0 && self.assignment.full_marks() > 0.0)
    }

    /// Canvas takes each column after `Section` for an assignment, so there is only one.
    fn for_canvas(&self, totals: Vec<Option<String>>) -> Vec<Cells> {
        let Roster { headings, rows, points_possible, columns, dialect, .. } = self.roster;
        let columns =
            Vec::from_iter(CANVAS_COLUMNS.iter().filter_map(|name| columns.find(&[name])));
        let row = |cells: &Cells, last| {
            Vec::from_iter(columns.iter().map(|&it| cells[it].clone()).chain([last]))
        };
        let own_cell = |cells: &Cells| self.column.map(|column| cells[column].clone());

        let out_of = points_possible.as_ref().and_then(own_cell);
        let out_of = out_of.unwrap_or(dialect.number(self.assignment.full_marks()));
        let mut possible = row(&vec![String::new(); headings.len()], out_of);
        possible[0] = "Points Possible".to_owned();
        let heading = own_cell(headings).unwrap_or(self.assignment.title.clone());
        let is_excused = |cells: &Cells| own_cell(cells).is_some_and(|it| key(&it) == "ex");
        let graded = rows.iter().zip(totals).filter(|(cells, _)| !is_excused(cells));
        let graded = graded.filter_map(|(cells, total)| Some(row(cells, total?)));
        [row(headings, heading), possible].into_iter().chain(graded).collect()
    }

    /// Moodle wants its worksheet back whole.
    fn for_moodle(&self, column: usize, totals: Vec<Option<String>>) -> Vec<Cells> {
        let mut rows = self.roster.rows.clone();
        for (cells, total) in rows.iter_mut().zip(totals) {
            if let Some(total) = total {
                cells[column] = total;
            }
        }
        [vec![self.roster.headings.clone()], rows].concat()
    }
}

/// Canvas heads an assignment's column with its title and its number, as in `Week 5 (881)`.
fn canvas_column(headings: &[String], title: &str) -> Result<Option<usize>, String> {
    let fits = |heading: &str| {
        let split = heading.trim().strip_suffix(')').and_then(|it| it.rsplit_once('('));
        let numbered = split.filter(|(_, number)| number.parse::<u64>().is_ok());
        numbered.is_some_and(|(name, _)| key(name) == key(title) || heading.trim() == title.trim())
    };
    match Vec::from_iter((0..headings.len()).filter(|&it| fits(&headings[it])))[..] {
        [] => Ok(None),
        [column] => Ok(Some(column)),
        [one, other, ..] => Err(format!(
            "both {:?} and {:?} fit the assignment. Give it one of these as its `title`",
            headings[one], headings[other]
        )),
    }
}
