//! The flags in `grades.csv`.

use std::collections::{BTreeMap, BTreeSet};

use lesson_kit::text;

use super::scorecard::{AnswerState, ExerciseScore, Scorecard};
use crate::assignment::Assignment;
use crate::hand_ins::Submitter;
use crate::judging::VerdictKind;

/// The first flag of a student whose total is held back.
pub(crate) const TO_DECIDE: &str = "DECIDE";
/// Students who work apart often come to the same short answer.
const MIN_BYTES_TO_COMPARE: usize = 200;
const MAX_NAMED: usize = 5;

/// What is known of the whole class.
pub(crate) struct Flags<'a> {
    /// The exercises for which a missing file is flagged.
    expected: BTreeSet<&'static str>,
    /// By exercise and text: who handed it in.
    authors: BTreeMap<(&'static str, &'a str), Vec<&'a Submitter>>,
}

impl<'a> Flags<'a> {
    pub(crate) fn among(
        assignment: &Assignment,
        cards: impl IntoIterator<Item = &'a Scorecard<'a>>,
    ) -> Self {
        let chosen = assignment.exercises().filter(|_| assignment.is_chosen);
        let mut expected = BTreeSet::from_iter(chosen.map(|it| it.id));
        let mut authors = BTreeMap::<_, Vec<_>>::new();
        for card in cards {
            for row in &card.rows {
                let Some(text) = text_of(row) else { continue };
                expected.insert(row.exercise.id);
                authors.entry((row.exercise.id, text)).or_default().push(&card.hand_in.submitter);
            }
        }
        Self { expected, authors }
    }

    pub(crate) fn on(&self, card: &Scorecard) -> Vec<String> {
        let mut flags = about_the_files(card);
        let mut flag = |words: &str, applies: &dyn Fn(&ExerciseScore) -> bool| {
            let rows = card.rows.iter().filter(|row| applies(row));
            let ids = Vec::from_iter(rows.map(|row| row.exercise.id));
            flags.extend((!ids.is_empty()).then(|| format!("{words}: {}", ids.join(", "))));
        };
        for kind in BTreeSet::from_iter(card.rows.iter().filter_map(ExerciseScore::verdict_kind)) {
            if ![VerdictKind::Passed, VerdictKind::Wrong].contains(&kind) {
                flag(kind.in_words(), &|row| row.verdict_kind() == Some(kind));
            }
        }
        flag("calls the library", &|row| row.calls_library());
        flag("reaches outside", &|row| row.reaches_outside());
        flag("is the solution's file", &|row| text_of(row) == Some(row.exercise.solution));
        flag("no answer", &|row| {
            matches!(row.state, AnswerState::Missing)
                && self.expected.contains(row.exercise.id)
                && !card.has_no_file()
        });
        flags.extend(self.same_files(card));
        flags.extend(card.hand_in.is_late.then(|| "late".to_owned()));
        flags.extend((!card.rulings.is_empty()).then(|| "your ruling".to_owned()));
        flags
    }

    fn same_files(&self, card: &Scorecard) -> Vec<String> {
        let mut by_others = BTreeMap::<String, Vec<&str>>::new();
        for (row, text) in card.rows.iter().filter_map(|row| Some((row, text_of(row)?))) {
            let own_lines = text.lines().filter(|line| !row.exercise.starter.contains(line));
            let own_bytes: usize = own_lines.map(|line| line.trim().len()).sum();
            // The members of a group have one submitter.
            let mut others = self.authors[&(row.exercise.id, text)].clone();
            others.retain(|it| **it != card.hand_in.submitter);
            let is_own_work = text != row.exercise.solution && own_bytes >= MIN_BYTES_TO_COMPARE;
            if is_own_work && !others.is_empty() {
                let names = listed(others.iter().map(|it| &it.name));
                by_others.entry(names).or_default().push(row.exercise.id);
            }
        }
        let flags = by_others.into_iter();
        flags.map(|(others, ids)| format!("same file as {others}: {}", ids.join(", "))).collect()
    }
}

/// The flags that the student's feedback shows too.
pub(crate) fn about_the_files(card: &Scorecard) -> Vec<String> {
    let (unreadable, unrecognised) = (&card.hand_in.unreadable, &card.hand_in.unrecognised);
    let nothing = if card.has_no_file() { "no answers found" } else { "no answers, only starters" };
    let mut flags = Vec::from_iter(card.has_no_answer().then(|| nothing.to_owned()));
    for row in &card.rows {
        if let AnswerState::Several(all) = row.state {
            let places = listed(all.iter().map(|found| &found.place));
            let count = if all.len() == 2 { "two".to_owned() } else { all.len().to_string() };
            flags.push(format!("{count} answers for {}: {places}", row.exercise.id));
        }
    }
    if !unreadable.is_empty() {
        flags.push(format!("cannot read {}", listed(unreadable.iter())));
    }
    if !unrecognised.is_empty() && !card.rows.iter().all(ExerciseScore::has_passed) {
        flags.push(format!("not recognised: {}", listed(unrecognised.iter())));
    }
    flags
}

fn text_of<'a>(row: &ExerciseScore<'a>) -> Option<&'a str> {
    row.judged().map(|(found, _)| found.answer.text.as_str())
}

fn listed<'n>(names: impl ExactSizeIterator<Item = &'n String>) -> String {
    let count = names.len();
    let shown =
        Vec::from_iter(names.take(MAX_NAMED).map(|it| text::printable(&text::abridged(it, 300))));
    match count - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
