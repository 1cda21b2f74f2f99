//! One student's page. It says nothing of any other student.

use figures::prose;
use maud::{Markup, html};

use super::page::{anchor, block, figure, page};
use crate::assignment::{Assignment, format_points};
use crate::rulings::RulingKind;
use crate::scoring::{ExerciseScore, Scorecard, about_the_files};

pub(crate) fn feedback(assignment: &Assignment, name: &str, card: &Scorecard) -> String {
    let notices = about_the_files(card);
    let body = html! {
        h1 { (name) }
        p {
            (assignment.title) ": "
            @let out_of = format_points(assignment.full_marks());
            @match card.total() {
                Some(total) => strong { (format_points(total)) " of " (out_of) " points" },
                None => {
                    strong { "your teacher has still to decide." }
                    " You have at least " (format_points(card.sure_points())) " of " (out_of) " points."
                }
            }
        }
        @for ruling in card.rulings {
            p.written { strong { "Your teacher decided: " (decision(&ruling.kind)) } " " (ruling.reason) }
        }
        @if !notices.is_empty() {
            div.notice {
                p { "Tell your teacher if any of your work was missed:" }
                ul { @for notice in &notices { li { (notice) } } }
            }
        }
        table {
            thead { tr { th { "Exercise" } th { "Result" } th.number { "Points" } } }
            tbody { @for row in &card.rows { (summary(row)) } }
        }
        @for row in card.rows.iter().filter(|row| !row.has_no_answer()) { (section(row)) }
    };
    page(&format!("{name}: {}", assignment.title), &body)
}

fn decision(kind: &RulingKind) -> String {
    match kind {
        RulingKind::Total(total) => format!("a total of {}.", format_points(*total)),
        RulingKind::Points(exercise, points) => {
            format!("{} for {}.", format_points(*points), exercise.id)
        }
        RulingKind::Owns(hand_in) => format!("the hand-in “{hand_in}” is yours."),
    }
}

fn colour(row: &ExerciseScore) -> &'static str {
    match (row.has_passed(), row.has_no_answer()) {
        (true, _) => "passed",
        (_, true) => "quiet",
        _ => "failed",
    }
}

fn summary(row: &ExerciseScore) -> Markup {
    let id = row.exercise.id;
    html! {
        tr {
            td { @if row.has_no_answer() { (id) } @else { a href={ "#" (anchor(id)) } { (id) } } }
            td class=(colour(row)) { (row.status()) }
            td.number { (row.points().map_or("?".to_owned(), format_points)) " / " (format_points(row.worth)) }
        }
    }
}

fn section(row: &ExerciseScore) -> Markup {
    let id = anchor(row.exercise.id);
    let failure = row.judged().and_then(|(_, verdict)| verdict.failure.as_ref());
    let headline = failure.map(|it| format!("This should hold: {}\n\n", it.says));
    let message = row.message().replacen(&headline.unwrap_or_default(), "", 1);
    html! {
        section id=(id) {
            h2 { (row.exercise.id) ": " span class=(colour(row)) { (row.status()) } }
            p.quiet { (row.exercise.title) }
            @if let Some(failure) = failure {
                p { strong { "This should hold: " } (prose(&failure.says)) }
                @if !failure.hint.is_empty() { p { strong { "Hint: " } (prose(&failure.hint)) } }
            }
            @match failure.and_then(|it| figure(it, &format!("{id}-game"), "Your code")) {
                Some(figure) => { (figure) details { summary { "All that the check said" } (block(&message)) } }
                None if failure.is_none() && !message.contains("\n  ") => p.written { (prose(&message)) },
                None => (block(&message)),
            }
            @if let Some((found, _)) = row.judged() {
                (written_plan(row))
                details { summary { "The file that was marked: " (found.place) } (block(&found.answer.text)) }
            }
        }
    }
}

fn written_plan(row: &ExerciseScore) -> Markup {
    html! {
        @for it in row.plan() {
            h3 { (it.question) }
            @if it.answer.is_empty() { p.quiet { "Not answered in plan.md." } } @else { p.written { (it.answer) } }
        }
    }
}
