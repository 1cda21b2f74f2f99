//! The teacher's page. It names no student, so it can go on a projector.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use figures::prose;
use lesson_kit::exercise::{Exercise, Failure};
use maud::{Markup, html};

use super::page::{anchor, block, figure, film_of, page};
use crate::assignment::{Assignment, format_points};
use crate::scoring::Scorecard;

/// One failed answer.
struct FailedAnswer<'a> {
    student: usize,
    exercise: &'static Exercise,
    failure: &'a Failure,
    /// The number of steps in its figure, or `usize::MAX` if it has none.
    length: usize,
    laws: BTreeSet<String>,
}

/// Cases that have something in common, under its name.
type Groups<'a, Name> = Vec<(Name, Vec<&'a FailedAnswer<'a>>)>;

pub(crate) fn class(assignment: &Assignment, cards: &[Scorecard]) -> String {
    let cases = cases_in(cards);
    let exercises = most_common_first(cases.iter().map(|case| (case.exercise.id, case)));
    // Two games may each have a law of one name.
    let by_law = cases
        .iter()
        .flat_map(|case| case.laws.iter().map(move |law| ((case.exercise.lesson(), law), case)));
    let laws = most_common_first(by_law);
    let mut totals = Vec::from_iter(cards.iter().map(|it| it.total().unwrap_or(it.sure_points())));
    totals.sort_by(f64::total_cmp);
    let median = totals[(totals.len() - 1) / 2].midpoint(totals[totals.len() / 2]);

    let body = html! {
        h1 { (assignment.title) ": the class" }
        p { "Hand-ins: " (cards.len()) ". The median is " (format_points(median)) " of " (format_points(assignment.full_marks())) " points." }
        h2 { "Exercises, the most failed first" }
        (exercise_table(assignment, cards, &exercises))
        h2 { "Laws, the most broken first" }
        @if laws.is_empty() { p { "No game that was found breaks a law." } } @else {
            table {
                thead { tr { th { "Law" } th { "Lesson" } th.number { "Students" } } }
                tbody {
                    @for ((lesson, law), cases) in &laws {
                        tr { td { a href={ "#" (law_anchor(lesson, law)) } { (law) } } td { (lesson) } td.number { (students(cases)) } }
                    }
                }
            }
        }
        @for (id, cases) in &exercises { (exercise_section(id, cases)) }
        @for ((lesson, law), cases) in &laws {
            @let id = law_anchor(lesson, law);
            section id=(id) {
                h2 { "The law " code { (law) } " of " (lesson) }
                p { "Students who broke it: " (students(cases)) ". This game is from an answer to " (shortest(cases).exercise.id) "." }
                (example(shortest(cases), &id))
            }
        }
    };
    page(&format!("{}: the class", assignment.title), &body)
}

fn cases_in<'a>(cards: &'a [Scorecard]) -> Vec<FailedAnswer<'a>> {
    let rows = cards
        .iter()
        .enumerate()
        .flat_map(|(student, card)| card.rows.iter().map(move |row| (student, row)));
    let cases = rows.filter_map(|(student, row)| {
        let failure = row.judged()?.1.failure.as_ref()?;
        let shots = film_of(failure).map(|film| film.shots);
        let sides = shots.iter().flatten().filter_map(|shot| shot.sides.first());
        let laws = sides.flat_map(|side| side.broken_laws.clone()).collect();
        let length = shots.map_or(usize::MAX, |shots| shots.len());
        Some(FailedAnswer { student, exercise: row.exercise, failure, length, laws })
    });
    cases.collect()
}

fn most_common_first<'a, Name: Ord>(
    cases: impl Iterator<Item = (Name, &'a FailedAnswer<'a>)>,
) -> Groups<'a, Name> {
    let mut groups = BTreeMap::<Name, Vec<_>>::new();
    cases.for_each(|(name, case)| groups.entry(name).or_default().push(case));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_cached_key(|(_, cases)| Reverse(students(cases)));
    groups
}

fn students(cases: &[&FailedAnswer]) -> usize {
    BTreeSet::from_iter(cases.iter().map(|case| case.student)).len()
}

fn shortest<'a>(cases: &[&'a FailedAnswer<'a>]) -> &'a FailedAnswer<'a> {
    cases.iter().min_by_key(|case| case.length).expect("a group has a case")
}

fn law_anchor(lesson: &str, law: &str) -> String {
    anchor(&format!("law/{lesson}/{law}"))
}

fn exercise_table(assignment: &Assignment, cards: &[Scorecard], failures: &Groups<&str>) -> Markup {
    let mut rows = Vec::from_iter(assignment.exercises().enumerate().map(|(place, exercise)| {
        let passed = cards.iter().filter(|it| it.rows[place].has_passed()).count();
        let failed =
            failures.iter().find(|(id, _)| *id == exercise.id).map_or(0, |(_, it)| it.len());
        (exercise.id, failed, passed)
    }));
    rows.sort_by_key(|&(_, failed, passed)| (Reverse(failed), passed == 0));
    html! {
        table {
            thead { tr { th { "Exercise" } th.number { "Failed" } th.number { "Passed" } th.number { "Other" } } }
            tbody {
                @for (id, failed, passed) in rows {
                    tr {
                        td { @if failed > 0 { a href={ "#" (anchor(id)) } { (id) } } @else { (id) } }
                        td.number.failed[failed > 0] { (failed) }
                        td.number.passed[passed > 0] { (passed) }
                        td.number.quiet { (cards.len() - failed - passed) }
                    }
                }
            }
        }
        p.quiet { "“Other” counts answers that were not started, not found or not checked." }
    }
}

fn exercise_section<'a>(id: &str, cases: &[&'a FailedAnswer<'a>]) -> Markup {
    let headlines = most_common_first(cases.iter().map(|&case| (case.failure.says.as_str(), case)));
    // A compiler's error is no game, however common it is.
    let with =
        |is_fit: fn(&FailedAnswer) -> bool| headlines.iter().find(|(_, it)| is_fit(shortest(it)));
    let shown = with(|it| it.length < usize::MAX).or(with(|it| !it.failure.details.is_empty()));
    html! {
        section id=(anchor(id)) {
            h2 { (id) }
            p.quiet { (cases[0].exercise.title) }
            table {
                thead { tr { th { "What did not hold" } th.number { "Students" } } }
                tbody { @for (says, cases) in &headlines { tr { td { (prose(says)) } td.number { (cases.len()) } } } }
            }
            @if let Some((says, cases)) = shown {
                p { strong { "To show: " } (prose(says)) }
                (example(shortest(cases), &anchor(id)))
            }
        }
    }
}

fn example(case: &FailedAnswer, id: &str) -> Markup {
    let in_words = || block(&lesson_kit::text::abridged(&case.failure.details, 4000));
    figure(case.failure, &format!("{id}-game"), "A student's code").unwrap_or_else(in_words)
}
