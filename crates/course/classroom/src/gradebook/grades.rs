//! `grades.csv`

use super::csv_table::{BYTE_ORDER_MARK, Cells, Dialect, as_text};
use super::lines::GradeLine;
use super::roster::Roster;
use crate::assignment::Assignment;

pub(crate) fn grades(
    assignment: &Assignment,
    lines: &[GradeLine],
    roster: Option<&Roster>,
) -> Vec<u8> {
    let dialect = roster.map_or(Dialect::PLAIN, |it| it.dialect);
    let columns = roster.map_or(&[][..], |it| &it.columns.identifiers);
    let identifiers = |row: Option<&Cells>| {
        let cell = |&column: &usize| row.map_or("", |it| it[column].trim()).to_owned();
        Vec::from_iter(columns.iter().map(cell))
    };
    let mut headings = vec!["student".to_owned()];
    headings.extend(identifiers(roster.map(|roster| &roster.headings)));
    headings.push("total".to_owned());
    headings.extend(assignment.exercises().map(|exercise| exercise.id.to_owned()));
    headings.extend(["flags", "feedback"].map(str::to_owned));

    let row = |line: &GradeLine| {
        let mut cells = vec![line.student.name.clone()];
        let in_roster = roster.zip(line.student.roster_row).map(|(it, row)| &it.rows[row]);
        cells.extend(identifiers(in_roster));
        let each =
            (0..assignment.tasks.len()).map(|place| line.card.as_ref()?.rows[place].points());
        let points = [line.total()].into_iter().chain(each);
        cells.extend(points.map(|points| points.map(|it| dialect.number(it)).unwrap_or_default()));
        cells.extend([line.flags.join(" | "), line.page.clone()]);
        cells
    };
    let rows = [headings].into_iter().chain(lines.iter().map(row));
    let rows = rows.map(|cells| cells.iter().map(|cell| as_text(cell)).collect());
    dialect.write(BYTE_ORDER_MARK, &Vec::from_iter(rows))
}
