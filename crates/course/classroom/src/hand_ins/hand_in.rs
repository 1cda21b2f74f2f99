use std::collections::BTreeMap;

use parcel::Files;

use super::sender::Sender;

/// All that is taken from one student.
#[derive(Clone, Default)]
pub(crate) struct HandIn {
    pub(crate) sender: Sender,
    pub(crate) is_late: bool,
    /// By exercise: each different file that could be the answer. With none, there was only a starter.
    pub(crate) answers: BTreeMap<&'static str, Vec<Found>>,
    /// Files that seem meant as answers, and were not recognised.
    pub(crate) strays: Vec<String>,
    /// What could not be read, and why.
    pub(crate) troubles: Vec<String>,
}

impl HandIn {
    /// An answer that it has already is no second one.
    pub(super) fn add(&mut self, id: &'static str, found: Found) {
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
        self.strays.extend_from_slice(&other.strays);
        self.troubles.extend_from_slice(&other.troubles);
    }
}

#[derive(Clone)]
pub(crate) struct Found {
    /// Its path in the hand-in.
    pub(crate) place: String,
    pub(crate) answer: Answer,
    /// The text of the `plan.md` beside a simulation.
    pub(crate) plan: String,
}

/// All that a verdict depends on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Answer {
    pub(crate) text: String,
    pub(crate) is_utf8: bool,
    /// The modules and other files that it names, and a simulation's scenarios. Paths lead from its folder.
    pub(crate) beside: Files,
}

impl Answer {
    pub(crate) fn of(text: &str) -> Self {
        Self { text: text.to_owned(), is_utf8: true, beside: Files::new() }
    }

    /// Its own text, and that of the files beside it.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        [&*self.text].into_iter().chain(self.beside.values().flat_map(|it| str::from_utf8(it)))
    }
}
