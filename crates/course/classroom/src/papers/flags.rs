//! What deserves a look.

use std::collections::{BTreeMap, BTreeSet};

use lesson_kit::text;

use super::paper::{Outcome, Paper, Row};
use crate::assignment::Assignment;
use crate::judging::Ending;

/// The first flag of a student whose total is held back.
pub(crate) const TO_DECIDE: &str = "DECIDE";
/// Students who work apart often come to the same short answer.
const FEWEST_TELLING_BYTES: usize = 200;
const MOST_NAMED: usize = 5;

/// What is known of the whole class.
pub(crate) struct Flags<'a> {
    /// The exercises that a student's having no file for is news.
    expected: BTreeSet<&'static str>,
    /// By exercise and text: who handed it in.
    authors: BTreeMap<(&'static str, &'a str), Vec<&'a Paper<'a>>>,
}

impl<'a> Flags<'a> {
    pub(crate) fn among(
        assignment: &Assignment,
        papers: impl IntoIterator<Item = &'a Paper<'a>>,
    ) -> Self {
        let chosen = assignment.exercises().filter(|_| assignment.is_chosen);
        let mut flags =
            Self { expected: chosen.map(|it| it.id).collect(), authors: BTreeMap::new() };
        for paper in papers {
            for (row, (found, _)) in paper.rows.iter().filter_map(|row| Some((row, row.judged()?)))
            {
                flags.expected.insert(row.exercise.id);
                flags.authors.entry((row.exercise.id, &found.answer.text)).or_default().push(paper);
            }
        }
        flags
    }

    pub(crate) fn on(&self, paper: &Paper) -> Vec<String> {
        let mut flags = about_the_files(paper);
        let mut flag = |words: &str, applies: &dyn Fn(&Row) -> bool| {
            let ids = Vec::from_iter(
                paper.rows.iter().filter(|row| applies(row)).map(|row| row.exercise.id),
            );
            flags.extend((!ids.is_empty()).then(|| format!("{words}: {}", ids.join(", "))));
        };
        let unusual = paper
            .rows
            .iter()
            .filter_map(Row::ending)
            .filter(|it| ![Ending::Passed, Ending::Wrong].contains(it));
        for ending in BTreeSet::from_iter(unusual) {
            flag(ending.in_words(), &|row| row.ending() == Some(ending));
        }
        flag("calls the library", &|row| row.calls_library());
        flag("reaches outside", &|row| row.reaches_outside());
        flag("is the solution's file", &|row| text_of(row) == Some(row.exercise.solution));
        flag("no answer", &|row| {
            matches!(row.outcome, Outcome::Missing)
                && self.expected.contains(row.exercise.id)
                && !paper.has_no_file()
        });
        flags.extend(self.likenesses(paper));
        flags.extend(paper.hand_in.is_late.then(|| "late".to_owned()));
        flags.extend((!paper.rulings.is_empty()).then(|| "your ruling".to_owned()));
        flags
    }

    fn likenesses(&self, paper: &Paper) -> Vec<String> {
        let mut by_others = BTreeMap::<String, Vec<&str>>::new();
        for (row, text) in paper.rows.iter().filter_map(|row| Some((row, text_of(row)?))) {
            let authors = &self.authors[&(row.exercise.id, text)];
            let own_lines = text.lines().filter(|line| !row.exercise.starter.contains(line));
            // The members of a group have one sender.
            let others = Vec::from_iter(
                authors
                    .iter()
                    .map(|it| &it.hand_in.sender)
                    .filter(|it| **it != paper.hand_in.sender),
            );
            if !others.is_empty()
                && text != row.exercise.solution
                && own_lines.map(|line| line.trim().len()).sum::<usize>() >= FEWEST_TELLING_BYTES
            {
                by_others
                    .entry(listed(others.iter().map(|it| &it.name), others.len()))
                    .or_default()
                    .push(row.exercise.id);
            }
        }
        by_others
            .iter()
            .map(|(others, ids)| format!("same file as {others}: {}", ids.join(", ")))
            .collect()
    }
}

/// Those flags that the student should be told of too.
pub(crate) fn about_the_files(paper: &Paper) -> Vec<String> {
    let (troubles, strays) = (&paper.hand_in.troubles, &paper.hand_in.strays);
    let nothing =
        if paper.has_no_file() { "no answers found" } else { "no answers, only starters" };
    let mut flags = Vec::from_iter(paper.has_no_answer().then(|| nothing.to_owned()));
    for row in &paper.rows {
        if let Outcome::Several(all) = row.outcome {
            let places = listed(all.iter().map(|found| &found.place), all.len());
            let count = if all.len() == 2 { "two".to_owned() } else { all.len().to_string() };
            flags.push(format!("{count} answers for {}: {places}", row.exercise.id));
        }
    }
    if !troubles.is_empty() {
        flags.push(format!("cannot read {}", listed(troubles.iter(), troubles.len())));
    }
    if !strays.is_empty() && paper.rows.iter().any(|row| row.ending() != Some(Ending::Passed)) {
        flags.push(format!("not recognised: {}", listed(strays.iter(), strays.len())));
    }
    flags
}

fn text_of<'a>(row: &Row<'a>) -> Option<&'a str> {
    row.judged().map(|(found, _)| found.answer.text.as_str())
}

fn listed<'n>(names: impl Iterator<Item = &'n String>, count: usize) -> String {
    let shown =
        Vec::from_iter(names.take(MOST_NAMED).map(|it| text::printable(&text::abridged(it, 300))));
    match count - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
