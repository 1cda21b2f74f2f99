use std::collections::BTreeMap;

use parcel::Files;

use super::submitter::Submitter;

/// All that is taken from one student.
#[derive(Clone, Default)]
pub(crate) struct HandIn {
    pub(crate) submitter: Submitter,
    pub(crate) is_late: bool,
    /// By exercise: each different file that could be the answer. With none, there was only a starter.
    pub(crate) answers: BTreeMap<&'static str, Vec<FoundAnswer>>,
    /// Files that seem meant as answers, and were not recognised.
    pub(crate) unrecognised: Vec<String>,
    /// What could not be read, and why.
    pub(crate) unreadable: Vec<String>,
}

impl HandIn {
    /// An answer that it has already is no second one.
    pub(super) fn add(&mut self, id: &'static str, found: FoundAnswer) {
        let known = self.answers.entry(id).or_default();
        if known.iter().all(|it| it.answer != found.answer) {
            known.push(found);
        }
    }

    /// Takes in more files of the same student's.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (id, all) in &other.answers {
            self.answers.entry(id).or_default();
            all.iter().for_each(|found| self.add(id, found.clone()));
        }
        self.is_late |= other.is_late;
        self.unrecognised.extend_from_slice(&other.unrecognised);
        self.unreadable.extend_from_slice(&other.unreadable);
    }
}

#[derive(Clone)]
pub(crate) struct FoundAnswer {
    /// Its path in the hand-in.
    pub(crate) place: String,
    pub(crate) answer: AnswerFiles,
    /// The text of the `plan.md` beside a simulation.
    pub(crate) plan: String,
}

/// All that a verdict depends on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnswerFiles {
    pub(crate) text: String,
    pub(crate) is_utf8: bool,
    /// The modules and other files that it names, and a simulation's scenarios. Paths lead from its folder.
    pub(crate) beside: Files,
}

impl AnswerFiles {
    pub(crate) fn of(text: &str) -> Self {
        Self { text: text.to_owned(), is_utf8: true, beside: Files::new() }
    }

    /// Its own text, and that of the files beside it.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        [&*self.text].into_iter().chain(self.beside.values().flat_map(|it| str::from_utf8(it)))
    }
}
