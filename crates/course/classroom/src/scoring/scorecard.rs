//! The points of one student.

use std::sync::LazyLock;

use checker::plan;
use lesson_kit::exercise::Exercise;

use super::reach::reaches_outside;
use crate::assignment::Assignment;
use crate::hand_ins::{FoundAnswer, HandIn};
use crate::judging::{AnswerVerdict, Job, VerdictKind, Verdicts};
use crate::rulings::{Ruling, RulingKind};

static NOTHING: LazyLock<HandIn> = LazyLock::new(HandIn::default);

/// One student's results.
#[derive(Clone)]
pub(crate) struct Scorecard<'a> {
    pub(crate) hand_in: &'a HandIn,
    /// In the assignment's order.
    pub(crate) rows: Vec<ExerciseScore<'a>>,
    pub(crate) rulings: &'a [&'a Ruling],
}

#[derive(Clone)]
pub(crate) struct ExerciseScore<'a> {
    pub(crate) exercise: &'static Exercise,
    pub(crate) worth: f64,
    pub(crate) state: AnswerState<'a>,
    /// The hand-in has files that were not read or not recognised, and one may be the real answer.
    may_be_elsewhere: bool,
    ruled_points: Option<f64>,
}

#[derive(Clone, Copy)]
pub(crate) enum AnswerState<'a> {
    Missing,
    NotStarted,
    /// Different files, of which any could be the answer.
    Several(&'a [FoundAnswer]),
    Waiting,
    Judged(&'a FoundAnswer, &'a AnswerVerdict),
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

impl<'a> Scorecard<'a> {
    pub(crate) fn of(
        assignment: &Assignment,
        hand_in: Option<&'a HandIn>,
        verdicts: &'a Verdicts<'a>,
        rulings: &'a [&'a Ruling],
    ) -> Self {
        let hand_in = hand_in.unwrap_or(&NOTHING);
        let may_be_elsewhere = !hand_in.unreadable.is_empty() || !hand_in.unrecognised.is_empty();
        let row = |&(exercise, worth): &(&'static Exercise, f64)| {
            let state = match hand_in.answers.get(exercise.id).map(Vec::as_slice) {
                None => AnswerState::Missing,
                Some([]) => AnswerState::NotStarted,
                Some([only]) => match verdicts.get(&(exercise.id, &only.answer)) {
                    Some(verdict) => AnswerState::Judged(only, verdict),
                    None => AnswerState::Waiting,
                },
                Some(several) => AnswerState::Several(several),
            };
            let ruled_points = rulings.iter().find_map(|ruling| match ruling.kind {
                RulingKind::Points(it, points) if it.id == exercise.id => Some(points),
                _ => None,
            });
            ExerciseScore { exercise, worth, state, may_be_elsewhere, ruled_points }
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
            .find_map(|it| if let RulingKind::Total(total) = it.kind { Some(total) } else { None })
    }

    /// What the student has at least.
    pub(crate) fn sure_points(&self) -> f64 {
        self.rows.iter().filter_map(ExerciseScore::points).fold(0.0, |sum, points| sum + points)
    }

    pub(crate) fn has_no_file(&self) -> bool {
        self.rows.iter().all(|row| matches!(row.state, AnswerState::Missing))
    }

    pub(crate) fn has_no_answer(&self) -> bool {
        self.rows.iter().all(ExerciseScore::has_no_answer)
    }
}

impl<'a> ExerciseScore<'a> {
    /// `None` if only the teacher can say.
    pub(crate) fn points(&self) -> Option<f64> {
        let is_in_doubt = match (self.state, self.verdict_kind()) {
            (AnswerState::Several(_) | AnswerState::Waiting, _) => true,
            // The student's own check misses a call of the library in a file beside the answer.
            (_, Some(VerdictKind::Passed)) => self.calls_library(),
            // The sandbox may have caused the failure.
            (_, Some(_)) if self.reaches_outside() => true,
            (_, kind) => self.may_be_elsewhere || kind.is_some_and(VerdictKind::is_in_doubt),
        };
        let points = if self.has_passed() { self.worth } else { 0.0 };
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
        matches!(self.state, AnswerState::Missing | AnswerState::NotStarted)
    }

    pub(crate) fn judged(&self) -> Option<(&'a FoundAnswer, &'a AnswerVerdict)> {
        let AnswerState::Judged(found, verdict) = self.state else { return None };
        Some((found, verdict))
    }

    pub(crate) fn verdict_kind(&self) -> Option<VerdictKind> {
        self.judged().map(|(_, verdict)| verdict.kind)
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.verdict_kind() == Some(VerdictKind::Passed)
    }

    pub(crate) fn status(&self) -> &'static str {
        match (self.state, self.verdict_kind()) {
            (AnswerState::Missing, _) => "no answer found",
            (AnswerState::NotStarted, _) => "not started",
            (AnswerState::Several(_), _) => "more than one answer",
            (_, kind) => kind.unwrap_or(VerdictKind::NotJudged).in_words(),
        }
    }

    /// The questions that go with a simulation that was judged, each with the student's answer.
    pub(crate) fn plan(&self) -> Vec<plan::PlanEntry> {
        let texts = plan::of(self.exercise).zip(self.judged());
        texts.map(|((_, blank), (found, _))| plan::read(blank, &found.plan)).unwrap_or_default()
    }

    /// What to tell the student.
    pub(crate) fn message(&self) -> String {
        match self.state {
            AnswerState::Missing => format!("No file like {} was found.", self.exercise.file()),
            AnswerState::NotStarted => "The file is still its starter.".to_owned(),
            AnswerState::Several(all) => {
                let places: String =
                    all.iter().map(|found| format!("\n    {}", found.place)).collect();
                format!("These files differ, so none of them was marked:\n{places}")
            }
            AnswerState::Waiting => "The marking ended before this answer was checked.".to_owned(),
            AnswerState::Judged(_, verdict) => verdict.message.clone(),
        }
    }
}
