//! One line of the gradebook for each student.

use std::collections::BTreeSet;

use super::students::Student;
use crate::assignment::Assignment;
use crate::judging::Verdicts;
use crate::scoring::{Flags, Scorecard, TO_DECIDE};

const MAX_NAME_LENGTH: usize = 50;

pub(crate) struct GradeLine<'a> {
    pub(crate) student: &'a Student<'a>,
    /// `None` for a student of the roster who handed nothing in, and has no ruling.
    pub(crate) card: Option<Scorecard<'a>>,
    pub(crate) flags: Vec<String>,
    /// The path of the student's feedback, if there is any.
    pub(crate) page: String,
}

impl GradeLine<'_> {
    pub(crate) fn needs_a_decision(&self) -> bool {
        self.flags.first().is_some_and(|it| it == TO_DECIDE)
    }

    /// `None` while it is held back.
    pub(super) fn total(&self) -> Option<f64> {
        self.card.as_ref().filter(|_| !self.needs_a_decision())?.total()
    }
}

pub(crate) fn lines<'a>(
    assignment: &Assignment,
    students: &'a [Student<'a>],
    verdicts: &'a Verdicts<'a>,
) -> Vec<GradeLine<'a>> {
    let card_of = |student: &'a Student| {
        let has_one = student.hand_in.is_some() || !student.rulings.is_empty();
        has_one.then(|| {
            Scorecard::of(assignment, student.hand_in.as_ref(), verdicts, &student.rulings)
        })
    };
    let cards = Vec::from_iter(students.iter().map(card_of));
    let flags = Flags::among(assignment, cards.iter().flatten());

    let line = |(student, card): (&'a Student, &Option<Scorecard<'a>>)| {
        let is_ruled = card.as_ref().is_some_and(|it| it.ruled_total().is_some());
        let is_open = card.as_ref().is_some_and(|it| it.total().is_none())
            || (student.is_in_doubt && !is_ruled);
        let mut all = Vec::from_iter(is_open.then(|| TO_DECIDE.to_owned()));
        all.extend(student.hand_in.is_none().then(|| "no hand-in".to_owned()));
        all.extend(card.iter().flat_map(|it| flags.on(it)).chain(student.flags.clone()));
        GradeLine { student, card: card.clone(), flags: all, page: String::new() }
    };
    let mut lines = Vec::from_iter(students.iter().zip(&cards).map(line));
    lines.sort_by_cached_key(|line| line.student.name.to_lowercase());
    name_the_pages(&mut lines);
    lines
}

/// Every system can write these names, and they differ even where letter case is ignored.
fn name_the_pages(lines: &mut [GradeLine]) {
    let mut taken = BTreeSet::from_iter(["con", "prn", "aux", "nul"].map(str::to_owned));
    for line in lines.iter_mut().filter(|line| line.card.is_some()) {
        let lower = line.student.name.to_lowercase();
        let words = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let plain =
            String::from_iter(Vec::from_iter(words).join("-").chars().take(MAX_NAME_LENGTH));
        let plain = if plain.is_empty() { "student".to_owned() } else { plain };
        let mut names =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        let name = names.find(|name| taken.insert(name.clone())).expect("numbers do not run out");
        line.page = format!("feedback/{name}.html");
    }
}
