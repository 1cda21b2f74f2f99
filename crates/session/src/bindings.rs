//! A game's buttons with the keys of the keyboard that stand for each, and the help on them.

use lesson_kit::keyboard::{self, RESTART_KEY, WASD};
use lesson_kit::view::{Keycap, View};
use lesson_kit::{Button, Lesson};
use state_core::Direction;

pub(crate) struct Binding<Key> {
    /// Never empty.
    pub(crate) keys: Vec<Keycap>,
    pub(crate) button: Button<Key>,
}

pub(crate) fn of<G: Lesson>(view: &View<G>, game: &G) -> Vec<Binding<G::Key>> {
    let pairs = keyboard::bindings(view, game).into_iter();
    let restart = Button::named(game, "restart").map(|button| (RESTART_KEY, button));

    let mut bindings: Vec<Binding<G::Key>> = Vec::new();
    for (keycap, button) in pairs.map(|(keycap, key)| (keycap, Button::Key(key))).chain(restart) {
        match bindings.iter_mut().find(|binding| binding.button == button) {
            Some(binding) => binding.keys.push(keycap),
            None => bindings.push(Binding { keys: vec![keycap], button }),
        }
    }
    bindings
}

/// The way that an arrow, or one of WASD, points.
pub(crate) fn direction_of(keycap: Keycap) -> Option<Direction> {
    let points = |&(way, letter): &_| [Keycap::Arrow(way), Keycap::Char(letter)].contains(&keycap);
    WASD.into_iter().find(points).map(|(way, _)| way)
}

/// Lines of help: some keys, and what they do.
pub(crate) fn help<G: Lesson>(bindings: &[Binding<G::Key>]) -> Vec<(String, String)> {
    let (steering, mut others): (Vec<_>, Vec<_>) =
        bindings.iter().partition(|it| matches!(it.keys[..], [Keycap::Arrow(_), _]));
    let steer = match steering.len() {
        0 => None,
        4 => Some("Arrows or WASD".to_owned()),
        _ => Some(key_names(&steering)),
    };
    let mut lines = Vec::from_iter(steer.map(|keys| (keys, "steer".to_owned())));
    let wasd = WASD.map(|(_, letter)| Keycap::Char(letter));
    for (name, four) in [("WASD", wasd), ("Arrows", WASD.map(|(way, _)| Keycap::Arrow(way)))] {
        if let Some(player) = steered_by::<G>(four, &others) {
            others.retain(|it| !four.contains(&it.keys[0]));
            lines.push((name.to_owned(), player));
        }
    }
    lines.extend(others.iter().map(|&it| (key_names(&[it]), it.button.word::<G>())));
    lines
}

/// What the four keys' words share, such as the "red" of `red(up)`, if each is that and its way.
fn steered_by<G: Lesson>(four: [Keycap; 4], bindings: &[&Binding<G::Key>]) -> Option<String> {
    let [first, rest @ ..] = four.map(|keycap| {
        let word = bindings.iter().find(|it| it.keys == [keycap])?.button.word::<G>();
        let (before, after) = word.rsplit_once(&direction_of(keycap)?.to_string())?;
        let parts =
            [before, after].into_iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric()));
        Some(Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" "))
    });
    let shared = first.filter(|first| rest.iter().all(|it| it.as_ref() == Some(first)))?;
    Some(if shared.is_empty() { "steer".to_owned() } else { shared })
}

/// Such as "← → or A D": every binding's first key, then every binding's second.
fn key_names<Key>(bindings: &[&Binding<Key>]) -> String {
    let group = |place| {
        let keys = bindings.iter().filter_map(|binding| binding.keys.get(place));
        keys.map(Keycap::to_string).collect::<Vec<_>>().join(" ")
    };
    (0..2).map(group).filter(|group| !group.is_empty()).collect::<Vec<_>>().join(" or ")
}
