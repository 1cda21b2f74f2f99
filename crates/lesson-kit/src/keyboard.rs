//! Which keys of the keyboard stand for which of a game's keys.

use state_core::Direction;

use crate::Lesson;
use crate::view::{Keycap, View};

pub const RESTART_KEY: Keycap = Keycap::Char('r');
pub const WASD: [(Direction, char); 4] =
    [(Direction::Up, 'w'), (Direction::Left, 'a'), (Direction::Down, 's'), (Direction::Right, 'd')];
const FALLBACK_KEYS: &str = "1234567890qetyuiopfghjklzxcvbnmwasd";

/// Each key of the keyboard with the game's key, except the R that restarts.
pub fn bindings<G: Lesson>(view: &View<G>, game: &G) -> Vec<(Keycap, G::Key)> {
    let mut pairs = view.bindings.clone().unwrap_or_else(|| {
        let keys = game.keys();
        let named = by_name(&Vec::from_iter(keys.iter().map(|&key| G::key_word(key))));
        named.into_iter().map(|(keycap, place)| (keycap, keys[place])).collect()
    });
    pairs.iter_mut().for_each(|(keycap, _)| *keycap = normalized(*keycap));
    pairs.retain(|&(keycap, key)| keycap != RESTART_KEY || G::key_word(key) != "restart");
    pairs
}

/// Why the view's own bindings cannot be used, if they cannot.
pub fn refuse_clashes<G: Lesson>(view: &View<G>) -> Result<(), String> {
    let worded = view.bindings.iter().flatten().map(|&(keycap, key)| (keycap, G::key_word(key)));
    first_clash(worded.collect())
}

/// Notes on the keys that have no binding, or that are not on their own letter.
pub(crate) fn binding_notes<G: Lesson>(view: &View<G>, game: &G) -> Vec<String> {
    let pairs = bindings(view, game);
    let (mut unbound, mut binding_notes) = (Vec::new(), Vec::new());
    for key in game.keys() {
        let word = G::key_word(key);
        match pairs.iter().find(|(_, bound)| *bound == key) {
            Some((keycap, _)) if word == "r" => {
                binding_notes.push(format!(
                    "The key `r` is on {keycap}, since R restarts. `with_bindings` can take R."
                ));
            }
            None if word != "restart" => unbound.push(word),
            _ => {}
        }
    }
    if !unbound.is_empty() && view.cell_keys.is_none() && view.pointer.is_none() {
        let words = crate::text::listed(&unbound);
        binding_notes
            .push(format!("No key of the keyboard plays {words}. See `View::with_bindings`."));
    }
    binding_notes
}

fn normalized(keycap: Keycap) -> Keycap {
    match keycap {
        Keycap::Char(' ') => Keycap::Space,
        Keycap::Char(sign) => Keycap::Char(sign.to_ascii_lowercase()),
        _ => keycap,
    }
}

fn first_clash(pairs: Vec<(Keycap, String)>) -> Result<(), String> {
    for (place, (keycap, word)) in pairs.iter().enumerate() {
        let keycap = normalized(*keycap);
        if Keycap::all().all(|real| real != keycap) {
            return Err(format!(
                "the view binds `{word}` to {keycap:?}, which is no key of a US keyboard. Name a \
                 key by what it types without Shift"
            ));
        }
        let earlier = pairs[..place].iter().find(|it| normalized(it.0) == keycap && it.1 != *word);
        if let Some((_, other)) = earlier {
            return Err(format!("the view binds {keycap} to both `{other}` and `{word}`"));
        }
    }
    Ok(())
}

/// Each key of the keyboard, with a place in `words`.
fn by_name(words: &[String]) -> Vec<(Keycap, usize)> {
    let named: Vec<Vec<Keycap>> = words.iter().map(|word| keycaps_called(word, words)).collect();
    let taken = named.concat();
    let mut fallbacks = FALLBACK_KEYS.chars().map(Keycap::Char).filter(|it| !taken.contains(it));
    let mut pairs = Vec::new();
    for (place, keycaps) in named.iter().enumerate().filter(|it| words[it.0] != "restart") {
        pairs.extend(keycaps.iter().map(|&keycap| (keycap, place)));
        if keycaps.is_empty() {
            pairs.extend(fallbacks.next().map(|keycap| (keycap, place)));
        }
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
        "space" => return vec![Keycap::Space],
        "shift" => return vec![Keycap::Shift],
        "pause" | "quit" | "undo" => word.chars().next().filter(is_free),
        _ => word.parse().ok().filter(char::is_ascii_lowercase),
    };
    letter.map(Keycap::Char).into_iter().filter(|keycap| *keycap != RESTART_KEY).collect()
}
