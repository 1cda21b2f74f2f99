//! A figure as one picture, for a reader with no script: how it starts, and how each game ends.

use std::path::Path;

use lesson_kit::film::GameShot;
use lesson_kit::view::palette::{AMBER, BACKGROUND, DIM, GREEN, TEXT};
use maud::html;

use crate::figure::{Figure, title};
use crate::svg::{self, ASSETS, number, paint};

const BOARD: f32 = 230.0;
const GAP: f32 = 16.0;

impl Figure {
    /// The text of an SVG file.
    pub fn still(&self) -> String {
        let shots = &self.film.shots;
        let (first, last) = (&shots[0], &shots[shots.len() - 1]);
        let mut boards: Vec<(&str, _, &GameShot)> = vec![("Before", TEXT, &first.sides[0])];
        match &last.sides[..] {
            [wrong, right] => boards.extend([
                ("After, with the mistake", AMBER, wrong),
                ("After, correct", GREEN, right),
            ]),
            sides => boards.extend(sides.iter().map(|side| ("After", GREEN, side))),
        }
        let script =
            Vec::from_iter(shots.iter().enumerate().skip(1).map(|(step, it)| title(step, it)));
        let lowest = boards.iter().map(|it| BOARD / svg::aspect(&it.2.canvas)).fold(0.0, f32::max);
        let high = lowest.min(BOARD * 0.8).round();
        let (width, height) = (GAP + (BOARD + GAP) * boards.len() as f32, high + 100.0);
        let picture = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
                font-family="sans-serif" font-size="14" text-anchor="middle" {
                title { (self.caption.replace('`', "")) }
                rect width=(width) height=(height) rx="10" fill=(paint(BACKGROUND)) {}
                @for (place, (name, colour, side)) in boards.into_iter().enumerate() {
                    @let left = GAP + (BOARD + GAP) * place as f32;
                    @let middle = number(left + BOARD / 2.0);
                    text x=(middle) y="24" fill=(paint(colour)) { (name) }
                    svg x=(left) y="36" width=(BOARD) height=(high) viewBox=(svg::view_box(&side.canvas)) {
                        (svg::contents(&side.canvas, Path::new(ASSETS)))
                    }
                    text x=(middle) y=(high + 56.0) fill=(paint(TEXT)) { (self.summary(side)) }
                }
                text x=(width / 2.0) y=(high + 84.0) fill=(paint(DIM)) { (script.join("  →  ")) }
            }
        };
        picture.into_string() + "\n"
    }

    /// The first field that the figure shows, if that is short.
    fn summary(&self, side: &GameShot) -> String {
        let field = side.fields.iter().find(|it| Some(&it.0) == self.fields.first());
        let line = field.map(|(name, value)| format!("{name} = {value}"));
        line.filter(|line| line.len() <= 32).unwrap_or_else(|| side.status.clone())
    }
}
