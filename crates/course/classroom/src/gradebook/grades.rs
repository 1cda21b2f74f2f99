//! `grades.csv`

use super::lines::Line;
use super::roster::Roster;
use super::sheet::{BYTE_ORDER_MARK, Cells, Dialect, as_text};
use crate::assignment::Assignment;

pub(crate) fn grades(assignment: &Assignment, lines: &[Line], roster: Option<&Roster>) -> Vec<u8> {
    let dialect = roster.map_or(Dialect::PLAIN, |it| it.dialect);
    let columns = roster.map_or(&[][..], |it| &it.columns.identifiers);
    let identifiers = |row: Option<&Cells>| {
        Vec::from_iter(
            columns.iter().map(|&column| row.map_or("", |it| it[column].trim()).to_owned()),
        )
    };
    let mut headings = vec!["student".to_owned()];
    headings.extend(identifiers(roster.map(|roster| &roster.headings)));
    headings.push("total".to_owned());
    headings.extend(assignment.exercises().map(|exercise| exercise.id.to_owned()));
    headings.extend(["flags", "feedback"].map(str::to_owned));

    let row = |line: &Line| {
        let mut cells = vec![line.student.name.clone()];
        cells.extend(identifiers(
            roster.zip(line.student.roster_row).map(|(roster, row)| &roster.rows[row]),
        ));
        let each =
            (0..assignment.tasks.len()).map(|place| line.paper.as_ref()?.rows[place].points());
        let points = [line.total()].into_iter().chain(each);
        cells.extend(points.map(|points| points.map(|it| dialect.number(it)).unwrap_or_default()));
        cells.extend([line.flags.join(" | "), line.page.clone()]);
        cells
    };
    let rows = [headings].into_iter().chain(lines.iter().map(row));
    let rows = rows.map(|cells| cells.iter().map(|cell| as_text(cell)).collect());
    dialect.write(BYTE_ORDER_MARK, &Vec::from_iter(rows))
}
