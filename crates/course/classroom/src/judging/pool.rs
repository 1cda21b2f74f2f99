//! Shares the answers out among the cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

use checker::child;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;

use super::judge::{AnswerJudge, Job};
use super::verdict::{AnswerVerdict, VerdictKind};
use crate::hand_ins::AnswerFiles;

/// By the exercise's id, and the answer.
pub(crate) type Verdicts<'a> = BTreeMap<(&'static str, &'a AnswerFiles), AnswerVerdict>;

pub(crate) fn exercises_of(jobs: &[Job]) -> Vec<&'static Exercise> {
    BTreeMap::from_iter(jobs.iter().map(|(it, _)| (it.id, *it))).into_values().collect()
}

impl AnswerJudge<'_> {
    /// It is an error unless each solution passes, and no starter does.
    pub(crate) fn prove(&self, workers: usize) -> Result<(), Error> {
        let mut answers = Vec::new();
        for it in self.bank.syllabus.exercises().filter(|it| self.arguments.contains_key(it.id)) {
            answers.extend([(it, AnswerFiles::of(it.starter)), (it, AnswerFiles::of(it.solution))]);
        }
        let jobs = Vec::from_iter(answers.iter().map(|(exercise, answer)| (*exercise, answer)));
        self.judge_all(&jobs, workers, |(exercise, answer), verdict| {
            let (id, seed, message) = (exercise.id, self.seed, &verdict.message);
            let passes = matches!(verdict.kind, VerdictKind::Passed | VerdictKind::Slow);
            let fault = match (answer.text == exercise.starter, passes) {
                (true, false) | (false, true) => return Ok(()),
                (true, true) => {
                    format!("the starter of {id} passes its check, so the check cannot judge.")
                }
                (false, false) => format!(
                    "the solution of {id} does not pass with the seed {seed}, so the check cannot \
                     judge.\n\n{message}"
                ),
            };
            Err(Error::Unusable(format!(
                "{fault}\n\nLook at what you have changed in {}, and in the game's `src`. For the \
                 course's own games, `cargo course restore` puts that back.",
                self.bank.checkout_of(exercise).folder_of(exercise)
            )))
        })
    }

    /// `on_verdict` gets each verdict as soon as it is known.
    pub(crate) fn judge_all<'a>(
        &self,
        jobs: &[Job<'a>],
        workers: usize,
        mut on_verdict: impl FnMut(Job<'a>, AnswerVerdict) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let next = AtomicUsize::new(0);
        let take_a_job = || jobs.get(next.fetch_add(1, Ordering::Relaxed));
        // Ctrl+C ends the check too. That is no fault of the answer, so its verdict is dropped.
        let judge = |job| self.judge(job).and_then(|it| child::unless_interrupted().map(|()| it));
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; workers.min(jobs.len())] {
                let mut jobs = iter::from_fn(take_a_job);
                scope.spawn(move || jobs.try_for_each(|&job| sender.send((job, judge(job))).ok()));
            }
            results.into_iter().try_for_each(|(job, verdict)| on_verdict(job, verdict?))
        })
    }
}
