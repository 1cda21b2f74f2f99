use checker::plan;
use lesson_kit::exercise::Exercise;

use crate::assignment::Assignment;
use crate::hand_ins::{Found, HandIn};
use crate::judging::{Ending, Job, Verdict, Verdicts};

/// One student's results.
pub(crate) struct Paper<'a> {
    pub(crate) hand_in: &'a HandIn,
    /// In the assignment's order.
    pub(crate) rows: Vec<Row<'a>>,
}

pub(crate) struct Row<'a> {
    pub(crate) exercise: &'static Exercise,
    pub(crate) worth: f64,
    pub(crate) outcome: Outcome<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Outcome<'a> {
    Missing,
    NotStarted,
    /// Different files, of which any could be the answer.
    Several(&'a [Found]),
    Waiting,
    Judged(&'a Found, &'a Verdict),
}

/// The answers of a hand-in that are to be judged.
pub(crate) fn jobs<'a>(
    assignment: &Assignment,
    hand_in: &'a HandIn,
) -> impl Iterator<Item = Job<'a>> {
    assignment.exercises().filter_map(|exercise| match &hand_in.answers.get(exercise.id)?[..] {
        [only] => Some((exercise, &only.answer)),
        _ => None,
    })
}

impl<'a> Paper<'a> {
    pub(crate) fn of(
        assignment: &Assignment,
        hand_in: &'a HandIn,
        verdicts: &'a Verdicts<'a>,
    ) -> Self {
        let row = |&(exercise, worth): &(&'static Exercise, f64)| {
            let outcome = match hand_in.answers.get(exercise.id).map(Vec::as_slice) {
                None => Outcome::Missing,
                Some([]) => Outcome::NotStarted,
                Some([only]) => {
                    let verdict = verdicts.get(&(exercise.id, &only.answer));
                    verdict.map_or(Outcome::Waiting, |verdict| Outcome::Judged(only, verdict))
                }
                Some(several) => Outcome::Several(several),
            };
            Row { exercise, worth, outcome }
        };
        Self { hand_in, rows: assignment.tasks.iter().map(row).collect() }
    }

    pub(crate) fn total(&self) -> f64 {
        self.rows.iter().filter_map(Row::points).fold(0.0, |sum, points| sum + points)
    }

    pub(crate) fn has_no_file(&self) -> bool {
        self.rows.iter().all(|row| matches!(row.outcome, Outcome::Missing))
    }

    pub(crate) fn has_no_answer(&self) -> bool {
        self.rows.iter().all(Row::has_no_answer)
    }

    /// Whether the total can go into a gradebook before the teacher has looked.
    pub(crate) fn is_settled(&self) -> bool {
        let may_be_unread = !self.hand_in.troubles.is_empty() || !self.hand_in.strays.is_empty();
        let is_in_doubt = |row: &Row| {
            row.points().is_none()
                || row.ending() == Some(Ending::NotUtf8)
                || (may_be_unread && row.has_no_answer())
        };
        !self.has_no_answer() && !self.rows.iter().any(is_in_doubt)
    }
}

impl<'a> Row<'a> {
    /// `None` if only the teacher can say.
    pub(crate) fn points(&self) -> Option<f64> {
        match (self.outcome, self.ending()) {
            (Outcome::Several(_) | Outcome::Waiting, _) | (_, Some(Ending::NotJudged)) => None,
            (_, Some(Ending::Passed)) => Some(self.worth),
            _ => Some(0.0),
        }
    }

    pub(crate) fn has_no_answer(&self) -> bool {
        matches!(self.outcome, Outcome::Missing | Outcome::NotStarted)
    }

    pub(crate) fn judged(&self) -> Option<(&'a Found, &'a Verdict)> {
        if let Outcome::Judged(found, verdict) = self.outcome {
            Some((found, verdict))
        } else {
            None
        }
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.judged().map(|(_, verdict)| verdict.ending)
    }

    pub(crate) fn status(&self) -> &'static str {
        match (self.outcome, self.ending()) {
            (Outcome::Missing, _) => "no answer found",
            (Outcome::NotStarted, _) => "not started",
            (Outcome::Several(_), _) => "more than one answer",
            (_, Some(Ending::Passed)) => "passed",
            (_, Some(Ending::Wrong)) => "failed",
            (_, Some(Ending::DoesNotCompile)) => "does not compile",
            (_, Some(Ending::NotUtf8)) => "not saved as UTF-8",
            (_, Some(Ending::Stopped)) => "had to be stopped",
            (_, Some(Ending::NotJudged) | None) => "not checked",
        }
    }

    /// The questions that go with a simulation that was judged, each with the student's answer.
    pub(crate) fn plan(&self) -> Vec<plan::Answer> {
        let texts = plan::of(self.exercise).zip(self.judged());
        texts.map(|((_, blank), (found, _))| plan::read(blank, &found.plan)).unwrap_or_default()
    }

    /// What to tell the student.
    pub(crate) fn message(&self) -> String {
        match self.outcome {
            Outcome::Missing => format!("No file like {} was found.", self.exercise.file()),
            Outcome::NotStarted => "The file is still its starter.".to_owned(),
            Outcome::Several(all) => {
                let places: String =
                    all.iter().map(|found| format!("\n    {}", found.place)).collect();
                format!("These files differ, so none of them was marked:\n{places}")
            }
            Outcome::Waiting => "The marking ended before this answer was checked.".to_owned(),
            Outcome::Judged(_, verdict) => verdict.message.clone(),
        }
    }
}
