//! The totals, in the form that the roster's own system takes back.

use super::register::Line;
use super::roster::{Origin, Roster};
use super::sheet;
use crate::assignment::{Assignment, in_figures};

/// Canvas wants them in this order.
const CANVAS_COLUMNS: [&str; 7] =
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];

/// The file's name and its contents. A total that is not settled is left out.
pub(crate) fn import(
    assignment: &Assignment,
    lines: &[Line],
    roster: &Roster,
) -> Option<(&'static str, Vec<u8>)> {
    let mut totals = vec![None; roster.rows.len()];
    for (row, paper) in lines.iter().filter_map(|line| line.roster_row.zip(line.paper)) {
        totals[row] = paper.is_settled().then(|| paper.total());
    }
    let (name, rows) = match roster.origin {
        Origin::Canvas => ("for-canvas.csv", for_canvas(assignment, roster, &totals)?),
        Origin::Moodle => ("for-moodle.csv", for_moodle(assignment, roster, &totals)?),
        Origin::Other => return None,
    };
    Some((name, sheet::write(&rows)))
}

/// Canvas takes each column after `Section` for an assignment, so there is only one.
fn for_canvas(
    assignment: &Assignment,
    roster: &Roster,
    totals: &[Option<f64>],
) -> Option<Vec<Vec<String>>> {
    let columns = Vec::from_iter(CANVAS_COLUMNS.iter().filter_map(|name| roster.column(&[name])));
    let row = |cells: &[String], last| {
        Vec::from_iter(columns.iter().map(|&it| cells[it].clone()).chain([last]))
    };
    let mut possible = vec![String::new(); roster.headings.len()];
    possible[roster.column(&["student"])?] = "Points Possible".to_owned();

    let mut rows = vec![
        row(&roster.headings, assignment.title.clone()),
        row(&possible, in_figures(assignment.full_marks())),
    ];
    let settled = roster
        .rows
        .iter()
        .zip(totals)
        .filter_map(|(cells, total)| Some(row(cells, in_figures((*total)?))));
    rows.extend(settled);
    Some(rows)
}

/// Moodle wants its worksheet back whole, with grades out of its own maximum.
fn for_moodle(
    assignment: &Assignment,
    roster: &Roster,
    totals: &[Option<f64>],
) -> Option<Vec<Vec<String>>> {
    let (grade, maximum) = (roster.column(&["grade"])?, roster.column(&["maximum grade"]));
    let full_marks = assignment.full_marks();
    let row = |(cells, total): (&Vec<String>, &Option<f64>)| {
        let mut cells = cells.clone();
        let maximum = maximum.and_then(|it| cells[it].replace(',', ".").parse::<f64>().ok());
        let scale =
            maximum.filter(|_| full_marks > 0.0).map_or(1.0, |maximum| maximum / full_marks);
        if let Some(total) = total {
            cells[grade] = in_figures(total * scale);
        }
        cells
    };
    Some(
        [roster.headings.clone()]
            .into_iter()
            .chain(roster.rows.iter().zip(totals).map(row))
            .collect(),
    )
}
