//! A game's buttons with the keys of the keyboard that stand for each, and the help on them.

use lesson_kit::Lesson;
use lesson_kit::keyboard::{self, WASD};
use lesson_kit::view::{Keycap, View};
use state_core::Direction;

pub(crate) struct Binding<Key> {
    /// Never empty.
    pub(crate) keycaps: Vec<Keycap>,
    pub(crate) key: Key,
    pub(crate) label: Option<&'static str>,
}

/// Those with labels come first, in the order of their labels.
pub(crate) fn of<G: Lesson>(view: &View<G>, game: &G) -> Vec<Binding<G::Key>> {
    let place_of = |key| view.labels.iter().position(|&(labelled, _)| labelled == key);
    let mut bindings: Vec<Binding<G::Key>> = Vec::new();
    for (keycap, key) in keyboard::bindings(view, game) {
        match bindings.iter_mut().find(|binding| binding.key == key) {
            Some(binding) => binding.keycaps.push(keycap),
            None => {
                let label = place_of(key).map(|place| view.labels[place].1);
                bindings.push(Binding { keycaps: vec![keycap], key, label });
            }
        }
    }
    bindings.sort_by_key(|binding| place_of(binding.key).unwrap_or(usize::MAX));
    bindings
}

/// The way that an arrow, or one of WASD, points.
pub(crate) fn direction_of(keycap: Keycap) -> Option<Direction> {
    let points = |&(way, letter): &_| [Keycap::Arrow(way), Keycap::Char(letter)].contains(&keycap);
    WASD.into_iter().find(points).map(|(way, _)| way)
}

/// Lines of help for the keys that have labels: some keys, and their label.
pub(crate) fn labelled<Key>(bindings: &[Binding<Key>]) -> Vec<(String, String)> {
    grouped(bindings.iter().filter_map(|it| Some((it, it.label?.to_owned()))))
}

/// The same for the other keys, by their words.
pub(crate) fn unlabelled<G: Lesson>(bindings: &[Binding<G::Key>]) -> Vec<(String, String)> {
    let meaning = |binding: &Binding<G::Key>| match binding.keycaps[..] {
        [Keycap::Arrow(_), _] => "steer".to_owned(),
        // So the four words `red(up)`, `red(left)` and so on share a line.
        [keycap] if let Some(way) = direction_of(keycap) => {
            G::key_word(binding.key).replace(&format!("({way})"), "")
        }
        _ => G::key_word(binding.key),
    };
    grouped(bindings.iter().filter(|it| it.label.is_none()).map(|it| (it, meaning(it))))
}

fn grouped<'a, Key: 'a>(
    meanings: impl Iterator<Item = (&'a Binding<Key>, String)>,
) -> Vec<(String, String)> {
    let mut groups: Vec<(Vec<&Binding<Key>>, String)> = Vec::new();
    for (binding, meaning) in meanings {
        match groups.iter_mut().find(|(_, known)| *known == meaning) {
            Some((group, _)) => group.push(binding),
            None => groups.push((vec![binding], meaning)),
        }
    }
    groups.into_iter().map(|(group, meaning)| (key_names(&group), meaning)).collect()
}

/// Such as "← → or A D": every binding's first key, then every binding's second.
fn key_names<Key>(bindings: &[&Binding<Key>]) -> String {
    let nth_keys = |place| Vec::from_iter(bindings.iter().filter_map(|it| it.keycaps.get(place)));
    let name = |keycaps: Vec<&Keycap>| {
        let are =
            |four: [Keycap; 4]| keycaps.len() == 4 && keycaps.iter().all(|it| four.contains(it));
        if are(WASD.map(|(way, _)| Keycap::Arrow(way))) {
            "Arrows".to_owned()
        } else if are(WASD.map(|(_, letter)| Keycap::Char(letter))) {
            "WASD".to_owned()
        } else {
            Vec::from_iter(keycaps.iter().map(ToString::to_string)).join(" ")
        }
    };
    Vec::from_iter((0..).map(nth_keys).take_while(|it| !it.is_empty()).map(name)).join(" or ")
}
