//! The hints that a student has asked for so far.

use checker::checkout::Checkout;
use checker::progress::Record;
use lesson_kit::exercise::Exercise;
use lesson_kit::text;

pub(crate) struct Hints {
    /// What the last check failed on, and the nudge that goes with that.
    pub(crate) nudge: Option<(String, String)>,
    /// Each with its heading.
    pub(crate) seen: Vec<(String, String)>,
    pub(crate) has_more: bool,
}

impl Hints {
    /// Shows `more` of them, and remembers that.
    pub(crate) fn reveal(checkout: &Checkout, exercise: &Exercise, more: usize) -> Self {
        let (mut record, count) = (Record::load(checkout, exercise), exercise.hints.len());
        record.hints_seen = record.hints_seen.saturating_add(more).min(count);
        if more > 0 {
            record.store(checkout, exercise);
        }
        let nudge = record.failed_on.filter(|(_, hint)| !hint.is_empty());
        let seen = (1..).zip(&exercise.hints[..record.hints_seen]);
        Self {
            nudge: nudge.map(|(says, hint)| (text::printable(&says), text::printable(&hint))),
            seen: seen
                .map(|(number, &it)| (format!("Hint {number} of {count}"), it.to_owned()))
                .collect(),
            has_more: record.hints_seen < count,
        }
    }
}
