use std::sync::LazyLock;

use checker::plan;
use lesson_kit::exercise::Exercise;

use super::reach::reaches_outside;
use crate::assignment::Assignment;
use crate::hand_ins::{Found, HandIn};
use crate::judging::{Ending, Job, Verdict, Verdicts};
use crate::rulings::{Ruling, Says};

static NOTHING: LazyLock<HandIn> = LazyLock::new(HandIn::default);

/// One student's results.
#[derive(Clone)]
pub(crate) struct Paper<'a> {
    pub(crate) hand_in: &'a HandIn,
    /// In the assignment's order.
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) rulings: &'a [&'a Ruling],
}

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub(crate) exercise: &'static Exercise,
    pub(crate) worth: f64,
    pub(crate) outcome: Outcome<'a>,
    /// The hand-in has files that were not read or not recognised, and one may be the real answer.
    may_be_elsewhere: bool,
    ruled_points: Option<f64>,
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
        hand_in: Option<&'a HandIn>,
        verdicts: &'a Verdicts<'a>,
        rulings: &'a [&'a Ruling],
    ) -> Self {
        let hand_in = hand_in.unwrap_or(&NOTHING);
        let may_be_elsewhere = !hand_in.troubles.is_empty() || !hand_in.strays.is_empty();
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
            let ruled_points = rulings.iter().find_map(|ruling| match ruling.says {
                Says::Points(it, points) if it.id == exercise.id => Some(points),
                _ => None,
            });
            Row { exercise, worth, outcome, may_be_elsewhere, ruled_points }
        };
        Self { hand_in, rows: assignment.tasks.iter().map(row).collect(), rulings }
    }

    /// `None` until the teacher has decided.
    pub(crate) fn total(&self) -> Option<f64> {
        // The student may have handed in the wrong folder.
        let is_empty =
            self.has_no_answer() && self.rows.iter().all(|row| row.ruled_points.is_none());
        let is_sure = !is_empty && self.rows.iter().all(|row| row.points().is_some());
        self.ruled_total().or(is_sure.then(|| self.sure_points()))
    }

    pub(crate) fn ruled_total(&self) -> Option<f64> {
        self.rulings
            .iter()
            .find_map(|it| if let Says::Total(total) = it.says { Some(total) } else { None })
    }

    /// What the student has at least.
    pub(crate) fn sure_points(&self) -> f64 {
        self.rows.iter().filter_map(Row::points).fold(0.0, |sum, points| sum + points)
    }

    pub(crate) fn has_no_file(&self) -> bool {
        self.rows.iter().all(|row| matches!(row.outcome, Outcome::Missing))
    }

    pub(crate) fn has_no_answer(&self) -> bool {
        self.rows.iter().all(Row::has_no_answer)
    }
}

impl<'a> Row<'a> {
    /// `None` if only the teacher can say.
    pub(crate) fn points(&self) -> Option<f64> {
        let is_in_doubt = match (self.outcome, self.ending()) {
            (Outcome::Several(_) | Outcome::Waiting, _) => true,
            // A student's own check looks for that only in the answer's own file.
            (_, Some(Ending::Passed)) => self.calls_library(),
            // At home, nothing keeps it from the file or the program that it wants.
            (_, Some(_)) if self.reaches_outside() => true,
            (_, ending) => self.may_be_elsewhere || ending.is_some_and(Ending::is_in_doubt),
        };
        let points = if self.ending() == Some(Ending::Passed) { self.worth } else { 0.0 };
        self.ruled_points.or((!is_in_doubt).then_some(points))
    }

    pub(super) fn calls_library(&self) -> bool {
        self.texts().any(|text| self.exercise.calls_library(text))
    }

    pub(super) fn reaches_outside(&self) -> bool {
        self.texts().any(reaches_outside)
    }

    fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.judged().into_iter().flat_map(|(found, _)| found.answer.texts())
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
            (_, ending) => ending.unwrap_or(Ending::NotJudged).in_words(),
        }
    }

    /// The questions that go with a simulation that was judged, each with the student's answer.
    pub(crate) fn plan(&self) -> Vec<plan::PlanEntry> {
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
