//! The current exercise, as the lab's panel shows it.

use checker::checkout::Checkout;
use checker::marking::CheckedAnswer;
use checker::progress::Progress;
use lesson_kit::exercise::Exercise;
use lesson_kit::lab_message::ExerciseSheet;
use lesson_kit::text;

use crate::hints::Hints;

const LONGEST_MESSAGE: usize = 8000;

pub(super) struct CurrentExercise {
    pub(super) exercise: &'static Exercise,
    /// The exercise to go on to, after a pass.
    pub(super) next: Option<&'static Exercise>,
    /// Without its hints, which another command may add to.
    verdict: ExerciseSheet,
    /// The hint for the last failure is hidden again after each check.
    shows_nudge: bool,
    is_sent: bool,
}

impl CurrentExercise {
    pub(super) fn of(checked: CheckedAnswer, next: Option<&'static Exercise>) -> Self {
        let mut current =
            Self { next, ..Self::new(checked.exercise, checked.status, &checked.message) };
        if let Some(failure) = checked.failure {
            (current.verdict.headline, current.verdict.recording) =
                (failure.says, failure.recording);
        }
        current
    }

    pub(super) fn unchecked(exercise: &'static Exercise, why: &str) -> Self {
        Self::new(exercise, Progress::Unchecked, why)
    }

    fn new(exercise: &'static Exercise, status: Progress, message: &str) -> Self {
        let message = anstream::adapter::strip_str(message).to_string();
        let verdict = ExerciseSheet {
            id: exercise.id.to_owned(),
            title: exercise.title.to_owned(),
            file: exercise.file(),
            task: task_in(exercise.starter),
            status: status.in_words().to_owned(),
            has_passed: status == Progress::Passed,
            message: if status == Progress::NotStarted {
                String::new()
            } else {
                text::abridged(&message, LONGEST_MESSAGE)
            },
            ..ExerciseSheet::default()
        };
        Self { exercise, next: None, verdict, shows_nudge: false, is_sent: false }
    }

    pub(super) fn reveal_hint(&mut self, checkout: &Checkout) {
        Hints::reveal(checkout, self.exercise, 1);
        (self.shows_nudge, self.is_sent) = (true, false);
    }

    pub(super) fn unsent_sheet(&mut self, checkout: &Checkout) -> Option<ExerciseSheet> {
        if std::mem::replace(&mut self.is_sent, true) {
            return None;
        }
        let Hints { nudge, mut seen, has_more } = Hints::reveal(checkout, self.exercise, 0);
        let nudge = nudge.filter(|_| !self.verdict.headline.is_empty());
        let has_more_hints = has_more || (nudge.is_some() && !self.shows_nudge);
        seen.extend(
            nudge.filter(|_| self.shows_nudge).map(|(_, it)| ("On this failure".to_owned(), it)),
        );
        let next = self.next.map(|next| next.id.to_owned());
        Some(ExerciseSheet { hints: seen, has_more_hints, next, ..self.verdict.clone() })
    }
}

/// The comment at the top of a starter, with each paragraph and each item of a list on one line.
fn task_in(starter: &str) -> String {
    let lines = starter.lines().map_while(|line| line.strip_prefix("//!"));
    let (mut task, mut is_in_a_block) = (String::new(), false);
    for whole in lines.take_while(|line| !line.starts_with(" Check it with")) {
        let line = whole.trim();
        if line.starts_with("```") {
            is_in_a_block = !is_in_a_block;
            task.push('`');
            continue;
        }
        if is_in_a_block {
            task += &format!("{}{whole}", if task.ends_with('`') { "" } else { "\n" });
            continue;
        }
        let is_item = line.starts_with("- ")
            || line.split_once(". ").is_some_and(|(it, _)| it.parse::<u8>().is_ok());
        task += match line {
            "" => "\n\n",
            _ if task.is_empty() || task.ends_with('\n') => "",
            _ if is_item => "\n",
            _ => " ",
        };
        task += line;
    }
    task.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_task_is_its_starters_comment_without_the_line_breaks() {
        let starter = "//! Do\n//! this.\n//!\n//! - one\n//!   thing\n//! 2. two\n//!\n//! ```text\n//! a\n//!  b\n//! ```\n//!\n//! Check it with x\n\nfn f() {}";
        assert_eq!(super::task_in(starter), "Do this.\n\n- one thing\n2. two\n\n` a\n  b`");
    }
}
