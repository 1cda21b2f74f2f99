//! The teacher's list of students, as Canvas, Moodle or a spreadsheet wrote it.

use std::collections::BTreeSet;

use super::columns::{Columns, RosterSource};
use super::csv_table::{Cells, CsvTable, Dialect};
use super::names::{NameIndex, key};

const NO_NAMES: &str = "no line names a column of students. Begin with a line of headings, such as \
    `Name`, or `First name` and `Last name`, or `Username`";

pub(crate) struct Roster {
    pub(super) headings: Cells,
    /// One for each student, with a cell for each heading.
    pub(super) rows: Vec<Cells>,
    /// Canvas's row of that name.
    pub(super) points_possible: Option<Cells>,
    pub(super) columns: Columns,
    pub(super) dialect: Dialect,
    pub(super) index: NameIndex,
}

impl Roster {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let CsvTable { separator, headings, rows: all } = CsvTable::parse(text);
        let columns = Columns::of(&headings);
        if columns.score() == 0 {
            return Err(NO_NAMES.to_owned());
        }
        let is_identifying =
            |column: &usize| columns.names.contains(column) || columns.identifiers.contains(column);
        let others = all
            .iter()
            .flat_map(|(_, cells)| cells.iter().enumerate())
            .filter(|(at, _)| !is_identifying(at));
        let dialect = Dialect::of(separator, others.map(|(_, cell)| cell.as_str()));

        let (mut rows, mut points_possible, mut seen) = (Vec::new(), None, BTreeSet::new());
        for (line, mut cells) in all {
            let filled =
                Vec::from_iter((0..cells.len()).filter(|&it| !cells[it].trim().is_empty()));
            let identifying = Vec::from_iter(
                filled.iter().filter(|it| is_identifying(it)).map(|&it| cells[it].trim()),
            );
            let fault = match identifying[..] {
                _ if filled.last().is_some_and(|&it| it >= headings.len()) => {
                    "has more cells than there are headings. Put a name with a comma in quotes"
                }
                _ if identifying.iter().any(|it| it.contains(['\n', '\r'])) => {
                    "opens a quote, and does not close it"
                }
                // Canvas has a row for how grades are posted.
                [] if filled.is_empty() || columns.origin() == RosterSource::Canvas => continue,
                [] => "has neither a name nor an identifier. Add one, or delete the line",
                _ if cells == headings => continue,
                // Such as `Total: 30 students`.
                [note] if filled.len() == 1 && note.contains(": ") => continue,
                // A student of two sections is listed twice. With only names, these are namesakes.
                _ if !seen.insert(identifying.join("\n"))
                    && filled.iter().any(|it| columns.identifiers.contains(it)) =>
                {
                    continue;
                }
                _ => "",
            };
            if !fault.is_empty() {
                return Err(format!("line {line} {fault}"));
            }
            let is_points_possible = identifying.iter().map(|it| key(it)).eq(["pointspossible"]);
            cells.resize(headings.len(), String::new());
            if is_points_possible { points_possible = Some(cells) } else { rows.push(cells) }
        }
        if rows.is_empty() {
            return Err("it lists no student below its headings".to_owned());
        }
        let mut roster =
            Self { headings, rows, points_possible, columns, dialect, index: NameIndex::default() };
        let mut index = NameIndex::default();
        for row in 0..roster.rows.len() {
            index.add(row, &roster.own_name(row), roster.identifiers(row));
        }
        roster.index = index;
        Ok(roster)
    }

    /// With no name, a student goes by an identifier.
    pub(super) fn name(&self, row: usize) -> String {
        let name = self.own_name(row);
        self.identifiers(row).next().filter(|_| name.is_empty()).map_or(name, str::to_owned)
    }

    pub(super) fn own_name(&self, row: usize) -> String {
        let parts =
            self.columns.names.iter().flat_map(|&column| self.rows[row][column].split_whitespace());
        Vec::from_iter(parts).join(" ")
    }

    /// A spreadsheet may have made `12.0` of `12`.
    pub(super) fn identifiers(&self, row: usize) -> impl Iterator<Item = &str> {
        let cells =
            self.columns.identifiers.iter().map(move |&column| self.rows[row][column].trim());
        cells.map(|it| it.trim_end_matches(".0")).filter(|it| !it.is_empty())
    }
}
