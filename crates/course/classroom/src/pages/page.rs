//! What both pages are made of.

use figures::Figure;
use lesson_kit::exercise::Failure;
use lesson_kit::film::Film;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("page.css");
/// Nothing is fetched, whatever a student's code has drawn.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub(super) fn page(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) (PreEscaped(figures::STYLE)) }
            }
            body {
                main { (body) }
                script { (PreEscaped(figures::SCRIPT)) }
            }
        }
    };
    page.into_string()
}

pub(super) fn film_of(failure: &Failure) -> Option<Film> {
    serde_json::from_str(failure.film.as_ref()?).ok().filter(|film: &Film| !film.shots.is_empty())
}

/// The game that shows a failure, to step through. `whose` names the side that goes wrong.
pub(super) fn figure(failure: &Failure, id: &str, whose: &'static str) -> Option<Markup> {
    let (film, recording) = film_of(failure).zip(failure.recording.as_ref())?;
    let caption =
        format!("It goes wrong on tick {}. Step through the keys and the ticks.", recording.tick);
    Some(html! {
        (Figure::of_an_answer(film, caption, whose).markup(id, None))
        details { summary { "This game as a replay file" } (block(&recording.replay)) }
    })
}

/// It can be scrolled sideways, so the keyboard must be able to reach it.
pub(super) fn block(text: &str) -> Markup {
    html! { pre tabindex="0" { (text.trim_end()) } }
}

pub(super) fn anchor(name: &str) -> String {
    name.replace(|it: char| !it.is_alphanumeric(), "-")
}
