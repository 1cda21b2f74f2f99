//! One line for each student, from the hand-ins and the roster together.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::Roster;
use crate::papers::{Flags, Paper};

const TO_DECIDE: &str = "DECIDE";
const LONGEST_FILE_NAME: usize = 50;

pub(crate) struct Line<'a> {
    pub(crate) name: String,
    /// `None` for a student of the roster who handed nothing in.
    pub(crate) paper: Option<&'a Paper<'a>>,
    pub(crate) flags: Vec<String>,
    /// The path of the student's feedback, if there is any.
    pub(crate) page: String,
    pub(crate) roster_row: Option<usize>,
}

pub(crate) fn register<'a>(
    papers: &'a [Paper<'a>],
    flags: &Flags,
    roster: Option<&Roster>,
) -> Vec<Line<'a>> {
    let mut lines = Vec::from_iter(papers.iter().map(|paper| Line {
        name: paper.hand_in.sender.name.clone(),
        paper: Some(paper),
        flags: Vec::from_iter(
            (!paper.is_settled()).then(|| TO_DECIDE.to_owned()).into_iter().chain(flags.on(paper)),
        ),
        page: String::new(),
        roster_row: None,
    }));
    if let Some(roster) = roster {
        join(&mut lines, roster);
    }
    lines.sort_by_cached_key(|line| line.name.to_lowercase());
    tell_namesakes_apart(&mut lines);
    name_the_pages(&mut lines);
    lines
}

fn join(lines: &mut Vec<Line>, roster: &Roster) {
    let rows_of =
        |line: &Line| line.paper.map(|it| roster.rows_for(&it.hand_in.sender)).unwrap_or_default();
    let candidates = Vec::from_iter(lines.iter().map(rows_of));
    let mut claims = vec![0; roster.rows.len()];
    candidates.iter().flatten().for_each(|&row| claims[row] += 1);
    let mut is_taken = vec![false; roster.rows.len()];

    for (line, rows) in lines.iter_mut().zip(candidates) {
        match rows[..] {
            [row] if claims[row] == 1 => {
                (line.name, line.roster_row) = (roster.name_in(&roster.rows[row]), Some(row));
                is_taken[row] = true;
            }
            [] => line.flags.push("not in the roster".to_owned()),
            [_] => line.flags.push("another hand-in fits the same row of the roster".to_owned()),
            _ => line.flags.push(format!("fits {} rows of the roster", rows.len())),
        }
    }
    for (row, cells) in roster.rows.iter().enumerate().filter(|(row, _)| !is_taken[*row]) {
        let flag =
            if claims[row] == 0 { "no hand-in" } else { "no hand-in is surely this student's" };
        let (name, flags) = (roster.name_in(cells), vec![flag.to_owned()]);
        lines.push(Line { name, paper: None, flags, page: String::new(), roster_row: Some(row) });
    }
}

fn tell_namesakes_apart(lines: &mut [Line]) {
    let mut counts = BTreeMap::<String, usize>::new();
    lines.iter().for_each(|line| *counts.entry(line.name.clone()).or_default() += 1);
    for line in lines.iter_mut().filter(|line| counts[&line.name] > 1) {
        let number = line.paper.and_then(|paper| paper.hand_in.sender.number.as_ref());
        line.name.extend(number.map(|number| format!(" ({number})")));
    }
}

/// Each name is one that every system can write, and that differs from the others in any case.
fn name_the_pages(lines: &mut [Line]) {
    let mut taken = BTreeSet::from_iter(["con", "prn", "aux", "nul"].map(str::to_owned));
    for line in lines.iter_mut().filter(|line| line.paper.is_some()) {
        let lower = line.name.to_lowercase();
        let words = Vec::from_iter(
            lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()),
        );
        let plain: String = words.join("-").chars().take(LONGEST_FILE_NAME).collect();
        let plain = if plain.is_empty() { "student".to_owned() } else { plain };
        let mut names =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        let name = names.find(|name| taken.insert(name.clone())).expect("numbers do not run out");
        line.page = format!("feedback/{name}.html");
    }
}
