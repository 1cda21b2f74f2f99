//! `grades.csv`

use super::register::Line;
use super::roster::Roster;
use super::sheet;
use crate::assignment::{Assignment, in_figures};

pub(crate) fn grades(assignment: &Assignment, lines: &[Line], roster: Option<&Roster>) -> Vec<u8> {
    let columns = Vec::from_iter(roster.into_iter().flat_map(Roster::identifying_columns));
    let identifiers = |row: Option<&Vec<String>>| {
        Vec::from_iter(
            columns.iter().map(|&column| row.map(|it| it[column].clone()).unwrap_or_default()),
        )
    };
    let mut headings = vec!["student".to_owned()];
    headings.extend(identifiers(roster.map(|roster| &roster.headings)));
    headings.push("total".to_owned());
    headings.extend(assignment.exercises().map(|exercise| exercise.id.to_owned()));
    headings.extend(["flags", "feedback"].map(str::to_owned));

    let row = |line: &Line| {
        let mut cells = vec![line.name.clone()];
        cells.extend(identifiers(
            roster.zip(line.roster_row).map(|(roster, row)| &roster.rows[row]),
        ));
        let each = (0..assignment.tasks.len()).map(|place| line.paper?.rows[place].points());
        let points = [line.paper.map(|paper| paper.total())].into_iter().chain(each);
        cells.extend(points.map(|points| points.map(in_figures).unwrap_or_default()));
        cells.extend([line.flags.join(" | "), line.page.clone()]);
        cells
    };
    sheet::write(&Vec::from_iter([headings].into_iter().chain(lines.iter().map(row))))
}
