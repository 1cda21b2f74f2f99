//! One student's page. It says nothing of any other student.

use figures::prose;
use maud::{Markup, html};

use super::page::{anchor, block, figure, page};
use crate::assignment::{Assignment, in_figures};
use crate::judging::Ending;
use crate::papers::{Paper, Row, about_the_files};
use crate::rulings::Says;

pub(crate) fn feedback(assignment: &Assignment, name: &str, paper: &Paper) -> String {
    let notices = about_the_files(paper);
    let body = html! {
        h1 { (name) }
        p {
            (assignment.title) ": "
            @let out_of = in_figures(assignment.full_marks());
            @match paper.total() {
                Some(total) => strong { (in_figures(total)) " of " (out_of) " points" },
                None => {
                    strong { "your teacher has still to decide." }
                    " You have at least " (in_figures(paper.sure_points())) " of " (out_of) " points."
                }
            }
        }
        @for ruling in paper.rulings {
            p.written { strong { "Your teacher decided: " (decision(&ruling.says)) } " " (ruling.reason) }
        }
        @if !notices.is_empty() {
            div.notice {
                p { "Tell your teacher if any of your work was missed:" }
                ul { @for notice in &notices { li { (notice) } } }
            }
        }
        table {
            thead { tr { th { "Exercise" } th { "Result" } th.number { "Points" } } }
            tbody { @for row in &paper.rows { (summary(row)) } }
        }
        @for row in paper.rows.iter().filter(|row| !row.has_no_answer()) { (section(row)) }
    };
    page(&format!("{name}: {}", assignment.title), &body)
}

fn decision(says: &Says) -> String {
    match says {
        Says::Total(total) => format!("a total of {}.", in_figures(*total)),
        Says::Points(exercise, points) => format!("{} for {}.", in_figures(*points), exercise.id),
        Says::Owns(hand_in) => format!("the hand-in “{hand_in}” is yours."),
    }
}

fn colour(row: &Row) -> &'static str {
    match row.ending() {
        Some(Ending::Passed) => "passed",
        _ if row.has_no_answer() => "quiet",
        _ => "failed",
    }
}

fn summary(row: &Row) -> Markup {
    let id = row.exercise.id;
    html! {
        tr {
            td { @if row.has_no_answer() { (id) } @else { a href={ "#" (anchor(id)) } { (id) } } }
            td class=(colour(row)) { (row.status()) }
            td.number { (row.points().map_or("?".to_owned(), in_figures)) " / " (in_figures(row.worth)) }
        }
    }
}

fn section(row: &Row) -> Markup {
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

fn written_plan(row: &Row) -> Markup {
    html! {
        @for it in row.plan() {
            h3 { (it.question) }
            @if it.answer.is_empty() { p.quiet { "Not answered in plan.md." } } @else { p.written { (it.answer) } }
        }
    }
}
