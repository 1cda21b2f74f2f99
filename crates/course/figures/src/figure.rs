//! A film as a `<figure>`. Every shot is in the page, and `figure.js` shows one at a time.

use std::path::Path;

use lesson_kit::film::{Film, GameShot, Shot};
use maud::{Markup, html};

use crate::question::{Question, prose};
use crate::svg;

pub struct Figure {
    pub(crate) film: Film,
    pub(crate) caption: String,
    /// What to call the game, and its twin.
    pub(crate) names: [&'static str; 2],
    /// The fields to show. With none, all are.
    pub(crate) fields: Vec<String>,
    pub(crate) question: Option<Question>,
    /// The text of each side's replay file.
    pub(crate) replays: Vec<String>,
}

impl Figure {
    /// A game that goes wrong, beside the correct one.
    pub fn of_an_answer(film: Film, caption: String, name: &'static str) -> Self {
        let (fields, replays) = (Vec::new(), Vec::new());
        Self { film, caption, names: [name, "The correct game"], fields, question: None, replays }
    }

    /// `lab` gives the address that opens a replay. The script adds the moment.
    pub fn markup(&self, id: &str, lab: Option<&dyn Fn(&str) -> String>) -> Markup {
        let shots = &self.film.shots;
        let sides = shots.first().map_or(0, |shot| shot.sides.len());
        let asks_the_twin = self.question.as_ref().is_some_and(|it| !it.of_the_mistake);
        let first_side = if asks_the_twin { sides.saturating_sub(1) } else { 0 };
        html! {
            figure.film id=(id) {
                figcaption { (prose(&self.caption)) }
                @if let Some(question) = &self.question { (question.markup()) }
                @if sides > 1 {
                    div.sides role="group" aria-label="Which game" {
                        @for (side, name) in self.names.iter().enumerate() {
                            button type="button" aria-pressed=(side == first_side) { (name) }
                        }
                    }
                }
                div.shots {
                    @for (step, shot) in shots.iter().enumerate() {
                        @for (place, side) in shot.sides.iter().enumerate() {
                            @let before = step.checked_sub(1).and_then(|it| shots[it].sides.get(place));
                            div.shot.off[step > 0 || place != first_side] data-step=(step) data-side=(place) {
                                (board(side))
                                (self.facts(side, before))
                            }
                        }
                    }
                }
                div.steps role="group" aria-label="Keys and ticks" {
                    @for (step, shot) in shots.iter().enumerate() {
                        @let has_news = shot.sides.iter().any(|side| !side.news.is_empty());
                        button.key[shot.key.is_some()] type="button" aria-pressed=(step == 0)
                            data-moment={ (shot.tick) "." (shot.keys) } data-news[has_news] {
                            (title(step, shot))
                        }
                    }
                }
                div.moves {
                    button.back type="button" { "← Back" }
                    button.next type="button" { "Next →" }
                    @if let Some(lab) = lab {
                        @for (side, replay) in self.replays.iter().enumerate() {
                            a.lab href=(lab(replay)) hidden[side != first_side] { "Open this moment in the lab" }
                        }
                    }
                }
                p.said role="status" {}
            }
        }
    }

    fn facts(&self, side: &GameShot, before: Option<&GameShot>) -> Markup {
        let is_shown =
            |it: &&(String, String)| self.fields.is_empty() || self.fields.contains(&it.0);
        let old = |name: &str| before?.fields.iter().find(|it| it.0 == name).map(|it| &it.1);
        html! {
            div.facts {
                dl {
                    dt { "wishes" }
                    dd.wishes { @if side.waiting.is_empty() { "none" } @else { (side.waiting.join(", ")) } }
                    @if !side.held.is_empty() { dt { "held" } dd.wishes { (side.held.join(", ")) } }
                    @for (name, value) in side.fields.iter().filter(is_shown) {
                        dt { (name) }
                        @match old(name).filter(|&old| old != value) {
                            // Not a `mark`: the book's search takes every one of those for its own.
                            Some(old) => dd.changed { b { (value) } " " small { "was " (old) } },
                            None => dd { (value) },
                        }
                    }
                }
                @for same in side.news.chunk_by(String::eq) {
                    p.news { (prose(&same[0])) @if same.len() > 1 { " (" (same.len()) " presses)" } }
                }
                @if let Some(fault) = side.faults.first() {
                    p.fault { "Wrong: " (prose(fault.trim_end_matches('.'))) "." }
                }
            }
        }
    }
}

pub(crate) fn title(step: usize, shot: &Shot) -> String {
    match (&shot.key, step, shot.tick) {
        (Some(key), ..) => key.clone(),
        (None, 0, _) => "start".to_owned(),
        (None, _, tick) => format!("tick {tick}"),
    }
}

fn board(side: &GameShot) -> Markup {
    let rows = Vec::from_iter(side.text_picture.lines()).join(" / ");
    html! {
        div.board {
            svg role="img" aria-label={ "The board, row by row: " (rows) } viewBox=(svg::view_box(&side.canvas)) {
                (svg::contents(&side.canvas, Path::new(svg::ASSETS)))
            }
            p { (side.status) }
        }
    }
}
