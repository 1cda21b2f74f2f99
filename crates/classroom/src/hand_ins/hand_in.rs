use std::collections::BTreeMap;

use super::sender::Sender;

/// All that is taken from one student.
#[derive(Default)]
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
    /// The files in the `replays` folder beside a simulation, by name.
    pub(crate) scenarios: BTreeMap<String, String>,
}

impl Answer {
    pub(crate) fn of(text: &str) -> Self {
        Self { text: text.to_owned(), is_utf8: true, scenarios: BTreeMap::new() }
    }
}
