//! Which keys of the keyboard stand for which of a game's buttons.

use lesson_kit::view::{Keycap, View};
use lesson_kit::{Button, Lesson};
use state_core::Direction;

pub(crate) const RESTART_KEY: Keycap = Keycap::Char('r');
const WASD: [(Direction, char); 4] =
    [(Direction::Up, 'w'), (Direction::Left, 'a'), (Direction::Down, 's'), (Direction::Right, 'd')];

pub(crate) struct Binding<Key> {
    /// Never empty.
    pub(crate) keys: Vec<Keycap>,
    pub(crate) button: Button<Key>,
}

pub(crate) fn of<G: Lesson>(view: &View<G>, game: &G) -> Vec<Binding<G::Key>> {
    let pairs = view.bindings.clone().unwrap_or_else(|| by_name(game));
    let restart = Button::named(game, "restart").map(|button| (RESTART_KEY, button));
    let pairs = pairs.into_iter().filter(|(keycap, _)| *keycap != RESTART_KEY);

    let mut bindings: Vec<Binding<G::Key>> = Vec::new();
    for (keycap, button) in pairs.map(|(keycap, key)| (keycap, Button::Key(key))).chain(restart) {
        match bindings.iter_mut().find(|binding| binding.button == button) {
            Some(binding) => binding.keys.push(keycap),
            None => bindings.push(Binding { keys: vec![keycap], button }),
        }
    }
    bindings
}

fn by_name<G: Lesson>(game: &G) -> Vec<(Keycap, G::Key)> {
    let words: Vec<String> = game.keys().into_iter().map(G::key_word).collect();
    let (mut pairs, mut spare_digits) = (Vec::new(), ('1'..='9').map(Keycap::Char));
    for (key, word) in game.keys().into_iter().zip(&words).filter(|(_, word)| *word != "restart") {
        let mut keycaps = keycaps_called(word, &words);
        if keycaps.is_empty() {
            keycaps.extend(spare_digits.next());
        }
        pairs.extend(keycaps.into_iter().map(|keycap| (keycap, key)));
    }
    pairs
}

fn keycaps_called(word: &str, all_words: &[String]) -> Vec<Keycap> {
    let is_free = |letter: &char| !all_words.contains(&letter.to_string());
    if let Some((way, letter)) = WASD.into_iter().find(|(way, _)| way.to_string() == word) {
        let letter = Some(letter).filter(is_free).map(Keycap::Char);
        return [Keycap::Arrow(way)].into_iter().chain(letter).collect();
    }
    let letter = match word {
        "pause" | "quit" | "undo" => word.chars().next().filter(is_free),
        _ => word.parse().ok().filter(char::is_ascii_lowercase),
    };
    letter.map(Keycap::Char).into_iter().filter(|keycap| *keycap != RESTART_KEY).collect()
}

/// The way that an arrow, or one of WASD, points.
pub(crate) fn direction_of(keycap: Keycap) -> Option<Direction> {
    let points = |&(way, letter): &_| [Keycap::Arrow(way), Keycap::Char(letter)].contains(&keycap);
    WASD.into_iter().find(points).map(|(way, _)| way)
}

/// Lines of help: some keys, and what they do.
pub(crate) fn help<G: Lesson>(bindings: &[Binding<G::Key>]) -> Vec<(String, String)> {
    let (steering, others): (Vec<_>, Vec<_>) =
        bindings.iter().partition(|it| matches!(it.keys[..], [Keycap::Arrow(_), _]));
    let steer = match steering.len() {
        0 => None,
        4 => Some("Arrows or WASD".to_owned()),
        _ => Some(key_names(&steering)),
    };
    let others = others.iter().map(|&it| (key_names(&[it]), it.button.word::<G>()));
    steer.map(|keys| (keys, "steer".to_owned())).into_iter().chain(others).collect()
}

/// Such as "← → or A D": every binding's first key, then every binding's second.
fn key_names<Key>(bindings: &[&Binding<Key>]) -> String {
    let group = |place| {
        let keys = bindings.iter().filter_map(|binding| binding.keys.get(place));
        keys.map(Keycap::to_string).collect::<Vec<_>>().join(" ")
    };
    (0..2).map(group).filter(|group| !group.is_empty()).collect::<Vec<_>>().join(" or ")
}
