//! A prediction about the end of a figure. The game says which option is right.

use lesson_kit::film::{Film, GameShot};
use maud::{Markup, html};
use serde::Deserialize;

/// The `field` that stands for the first law that is broken, or for `none`.
const LAW: &str = "law";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Question {
    pub(crate) asks: String,
    /// Whether it asks about the game with the mistake, and not the correct one.
    #[serde(default)]
    pub(crate) of_the_mistake: bool,
    field: String,
    options: Vec<Prediction>,
}

/// It has one of the two explanations.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prediction {
    words: String,
    /// The field's value, as the figure prints it.
    value: String,
    right: Option<String>,
    wrong: Option<String>,
}

impl Question {
    /// Refuses a question whose explanations do not agree with what the game does.
    pub(crate) fn check_against(&self, film: &Film) -> Result<(), String> {
        let sides = &film.shots.last().ok_or("the film is empty")?.sides;
        let side = &sides[if self.of_the_mistake { 0 } else { sides.len() - 1 }];
        let value =
            self.value_in(side).ok_or(format!("the state has no field `{}`", self.field))?;
        let agrees = |it: &Prediction| {
            it.right.is_some() == (it.value == value) && it.wrong.is_some() != it.right.is_some()
        };
        if self.options.iter().all(agrees) && self.options.iter().any(|it| it.value == value) {
            return Ok(());
        }
        Err(format!(
            "`{}` ends as {value}. That option needs `right`, and each other one `wrong`",
            self.field
        ))
    }

    fn value_in<'a>(&self, side: &'a GameShot) -> Option<&'a str> {
        if self.field == LAW {
            return Some(side.broken_laws.first().map_or("none", String::as_str));
        }
        let (_, value) = side.fields.iter().find(|(name, _)| *name == self.field)?;
        Some(value.trim_matches('"'))
    }

    pub(crate) fn markup(&self) -> Markup {
        html! {
            div.question role="group" aria-label="Your prediction" tabindex="-1" {
                p.asks { strong { "Predict: " } (prose(&self.asks)) }
                p.prompt { "First choose your prediction." }
                ul {
                    @for Prediction { words, right, wrong, .. } in &self.options {
                        li data-right[right.is_some()] {
                            button type="button" aria-pressed="false" { (prose(words)) }
                            p.why hidden {
                                strong { @if right.is_some() { "You are right. " } @else { "Not right. " } }
                                @for why in right.iter().chain(wrong) { (prose(why)) }
                                @if wrong.is_some() { span.again { " Choose again, or step through it." } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What stands between backticks is set as code.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (place, piece) in text.split('`').enumerate() {
            @if place % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}
