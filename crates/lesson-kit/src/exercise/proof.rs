//! Tests of the checks themselves. Nothing here reads a student's file.

use super::watchdog::judge;
use super::{Check, Exercise, Failure, Judgement, Kind};
use crate::source;

/// Shows that a check tells right from wrong. Every method panics, as a test does, if it does not.
#[must_use = "end a proof with `done`"]
pub struct Proof<Answer> {
    exercise: Exercise,
    check: fn(&mut Check, Answer),
    wrong: usize,
    right: usize,
    /// What the last wrong answer was told.
    failure: Failure,
}

impl<Answer: Send + 'static> Proof<Answer> {
    /// The starter reads as not started or, if it has no `todo!()`, is rejected. The solution passes,
    /// and is the library's own if the exercise names a library.
    pub fn new(
        exercise: &Exercise,
        check: fn(&mut Check, Answer),
        starter: Answer,
        solution: Answer,
    ) -> Self {
        let proof =
            Self { exercise: *exercise, check, wrong: 0, right: 0, failure: Failure::default() };
        let judgement = proof.judge(starter);
        let is_as_meant = match exercise.starter.contains("todo!()") {
            true => matches!(judgement, Judgement::Unwritten { .. }),
            false => matches!(judgement, Judgement::Failed(_)),
        };
        assert!(is_as_meant, "the starter:\n{judgement}");
        assert_texts_are_sound(exercise);
        Self { right: 0, ..proof.right(solution) }
    }

    /// A wrong answer is rejected, with a hint and a message that holds `phrase`. A wrong rule
    /// also leaves a replay.
    pub fn wrong(self, phrase: &str, answer: Answer) -> Self {
        self.wrong_unseen(phrase, answer).with_a_replay()
    }

    /// The same, for a wrong rule that no game can show, such as one that only costs too much.
    pub fn wrong_unseen(self, phrase: &str, answer: Answer) -> Self {
        self.rejected(phrase, answer).showing(phrase)
    }

    /// A wrong answer is rejected under a headline that holds `headline`, and so with the hint that
    /// goes with it. A wrong rule also leaves a replay.
    pub fn breaks(self, headline: &str, answer: Answer) -> Self {
        self.breaks_unseen(headline, answer).with_a_replay()
    }

    /// The same, for a wrong rule that no game can show.
    pub fn breaks_unseen(self, headline: &str, answer: Answer) -> Self {
        let proof = self.rejected(headline, answer);
        let says = &proof.failure.says;
        assert!(says.contains(headline), "the headline should hold `{headline}`, but is: {says}");
        proof
    }

    /// The message for the last wrong answer holds `phrase`.
    pub fn showing(self, phrase: &str) -> Self {
        assert!(self.failure.details.contains(phrase), "the message should hold `{phrase}`");
        self
    }

    /// An answer that is written differently from the solution passes too.
    pub fn right(self, answer: Answer) -> Self {
        let judgement = self.judge(answer);
        assert!(
            matches!(judgement, Judgement::Passed { .. }),
            "a right answer failed:\n{judgement}"
        );
        Self { right: self.right + 1, ..self }
    }

    /// At least two wrong answers and one other right one were tried.
    pub fn done(self) {
        assert!(self.wrong >= 2, "{} needs two wrong answers", self.exercise.id);
        assert!(self.right >= 1, "{} needs a second right answer", self.exercise.id);
    }

    fn rejected(self, phrase: &str, answer: Answer) -> Self {
        let judgement = self.judge(answer);
        // Shown by `--nocapture`, so that an author can read what a student would.
        println!("---- {}: {phrase}\n{judgement}\n", self.exercise.id);
        let Judgement::Failed(failure) = judgement else { panic!("`{phrase}` was not rejected") };
        println!("Hint: {}\n", failure.hint);
        assert!(!failure.hint.is_empty(), "`{phrase}` should come with a hint");
        Self { wrong: self.wrong + 1, failure, ..self }
    }

    fn with_a_replay(self) -> Self {
        let is_rule = matches!(self.exercise.kind, Kind::Rule { .. });
        let Failure { says, recording, .. } = &self.failure;
        assert!(!is_rule || recording.is_some(), "no game showed: {says}");
        self
    }

    fn judge(&self, answer: Answer) -> Judgement {
        let check = self.check;
        judge(Box::new(move |steps| check(steps, answer)))
    }
}

fn assert_texts_are_sound(exercise: &Exercise) {
    assert!(exercise.hints.len() >= 2, "give at least two hints");
    for text in [exercise.starter, exercise.solution] {
        assert!(!exercise.calls_library(text), "the starter or the solution uses a shortcut");
    }
    if exercise.library.is_empty() || matches!(exercise.kind, Kind::Simulation { .. }) {
        return;
    }
    let functions = source::functions(exercise.solution);
    assert!(!functions.is_empty(), "the solution has no function");
    let library: Vec<String> =
        exercise.library.iter().flat_map(|it| source::functions(it)).collect();
    for function in functions {
        assert!(
            library.contains(&function),
            "the solution has drifted. Copy this function from the library again:\n{function}"
        );
    }
}
