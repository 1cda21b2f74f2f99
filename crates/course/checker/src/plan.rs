//! The plan that goes with a student's own simulation: four questions, for a person to mark.

use lesson_kit::exercise::{Exercise, Kind};
use serde::Serialize;

use crate::checkout::Checkout;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct PlanEntry {
    pub question: &'static str,
    /// Empty until the student has written something.
    pub answer: String,
}

/// The plan's file and the text that it starts with, if the exercise has one.
pub fn of(exercise: &Exercise) -> Option<(String, &'static str)> {
    let Kind::Simulation { plan } = exercise.kind else { return None };
    Some((format!("crates/{}/exercises/plan.md", exercise.lesson()), plan))
}

/// Each question of the exercise's plan, with the student's answer.
pub fn answers(checkout: &Checkout, exercise: &Exercise) -> Vec<PlanEntry> {
    let Some((file, starter)) = of(exercise) else { return Vec::new() };
    if let Some(fault) = checkout.wrong_encoding(&file) {
        anstream::eprintln!("warning: {fault}");
    }
    read(starter, &checkout.read(&file).unwrap_or_default())
}

pub fn in_words(answers: &[PlanEntry]) -> String {
    answers.iter().map(|it| format!("{}\n{}\n\n", it.question, it.answer)).collect()
}

pub fn read(starter: &'static str, written: &str) -> Vec<PlanEntry> {
    let questions = starter.lines().filter_map(|line| line.strip_prefix("## "));
    let mut answers: Vec<PlanEntry> =
        questions.map(|question| PlanEntry { question, answer: String::new() }).collect();
    let written = without_comments(written);
    let headings = || written.lines().filter_map(|line| line.strip_prefix("## "));
    // With as many headings as questions, they may have been reworded. With more, some are the
    // student's own, and belong to an answer.
    let goes_by_order = headings().count() == answers.len()
        && headings().any(|heading| answers.iter().all(|it| it.question != heading.trim()));

    let mut place = None;
    for line in written.lines() {
        let next = line.strip_prefix("## ").and_then(|heading| match goes_by_order {
            true => Some(place.map_or(0, |place| place + 1)),
            false => answers.iter().position(|it| it.question == heading.trim()),
        });
        match (next, place) {
            (Some(_), _) => place = next,
            (None, Some(place)) => answers[place].answer += &format!("{line}\n"),
            (None, None) => {}
        }
    }
    answers.into_iter().map(|it| PlanEntry { answer: it.answer.trim().to_owned(), ..it }).collect()
}

fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once("<!--")
        && let Some((_, after)) = rest.split_once("-->")
    {
        kept += before;
        text = after;
    }
    kept + text
}

#[cfg(test)]
mod tests {
    use super::read;

    const STARTER: &str =
        "# Plan\n\n## What?\n\n<!-- Say\nwhat. -->\n\n## Why?\n<!-- Say why. -->\n";

    fn answers(written: &str) -> Vec<String> {
        read(STARTER, written).into_iter().map(|it| it.answer).collect()
    }

    #[test]
    fn an_untouched_or_missing_plan_has_no_answers() {
        assert_eq!(answers(STARTER), ["", ""]);
        assert_eq!(answers(""), ["", ""]);
    }

    #[test]
    fn nothing_that_a_student_wrote_under_a_question_is_lost() {
        assert_eq!(answers("## Why?\nb\n## What?\na <!-- c"), ["a <!-- c", "b"]);
        assert_eq!(answers("## 1. what\na\n## 2. why\nb"), ["a", "b"]);
        assert_eq!(answers("## What?\na\n## More\nc\n## Why?\nb"), ["a\n## More\nc", "b"]);
    }
}
