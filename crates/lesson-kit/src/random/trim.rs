//! Shortens a script further than proptest does, which only removes one word at a time. A key and
//! the key that undoes it can only be removed together.

use crate::script::{Word, push_word};

/// Trying every pair in a longer script than this would take too long.
const MOST_WORDS_TO_PAIR: usize = 60;
/// A longer script is cut into this many pieces, each of which goes whole or stays.
const MOST_PIECES: usize = 128;
const MOST_KEYS: usize = 16;

/// For a long script: takes out all uses of each key that plays no part, and joins the waits.
pub(super) fn keys<Key: Copy + Eq>(
    mut words: Vec<Word<Key>>,
    fails: impl Fn(&[Word<Key>]) -> bool,
) -> Vec<Word<Key>> {
    let key_of = |word| match word {
        Word::Wait(_) => None,
        Word::Tap(key) | Word::Press(key) | Word::Release(key) => Some(key),
    };
    let mut tried = Vec::new();
    while tried.len() < MOST_KEYS
        && let Some(key) = words.iter().filter_map(|&it| key_of(it)).find(|it| !tried.contains(it))
    {
        tried.push(key);
        // Its first use may be what leaves a title screen.
        for uses in [0, 3] {
            let (mut rest, mut seen) = (Vec::new(), 0);
            for &word in &words {
                seen += usize::from(key_of(word) == Some(key));
                if key_of(word) != Some(key) || seen <= uses {
                    push_word(&mut rest, word);
                }
            }
            if seen > uses && fails(&rest) {
                words = rest;
            }
        }
    }
    words
}

/// Goes on until no run of words and no pair can go, and no wait can be shorter.
pub(super) fn script<Key: Copy>(
    mut words: Vec<Word<Key>>,
    fails: impl Fn(&[Word<Key>]) -> bool,
) -> Vec<Word<Key>> {
    while words.len() > MOST_WORDS_TO_PAIR {
        let before = words.len();
        drop_pieces(&mut words, &fails);
        if words.len() > MOST_WORDS_TO_PAIR.max(before * 3 / 4) {
            return words;
        }
    }
    loop {
        let Some(simpler) = simplifications(&words).find(|words| fails(words)) else {
            return words;
        };
        words = simpler;
    }
}

fn drop_pieces<Key: Copy>(words: &mut Vec<Word<Key>>, fails: impl Fn(&[Word<Key>]) -> bool) {
    let shortest = words.len().div_ceil(MOST_PIECES);
    for length in halvings(words.len() / 2).take_while(|&length| length >= shortest) {
        for start in (0..words.len()).step_by(length).rev() {
            let rest = [&words[..start], words.get(start + length..).unwrap_or_default()].concat();
            if fails(&rest) {
                *words = rest;
            }
        }
    }
}

fn simplifications<Key: Copy>(words: &[Word<Key>]) -> impl Iterator<Item = Vec<Word<Key>>> {
    let count = words.len();
    let without = move |gone: &dyn Fn(usize) -> bool| -> Vec<Word<Key>> {
        (0..count).filter(|&place| !gone(place)).map(|place| words[place]).collect()
    };
    let runs = halvings(count).flat_map(move |length| {
        (0..=count - length)
            .rev()
            .map(move |start| without(&|place| (start..start + length).contains(&place)))
    });
    let plainer = (0..count).flat_map(move |place| {
        plainer_words(words[place])
            .map(move |word| [&words[..place], &[word], &words[place + 1..]].concat())
    });
    let pairs = (0..count).flat_map(move |first| {
        (0..first).map(move |second| without(&|place| place == first || place == second))
    });
    runs.chain(plainer).chain(pairs)
}

fn plainer_words<Key: Copy>(word: Word<Key>) -> impl Iterator<Item = Word<Key>> {
    let (ticks, tap) = match word {
        Word::Wait(ticks) => (ticks, None),
        Word::Press(button) => (0, Some(Word::Tap(button))),
        Word::Tap(_) | Word::Release(_) => (0, None),
    };
    halvings(ticks as usize / 2).map(move |less| Word::Wait(ticks - less as u32)).chain(tap)
}

/// `from`, half of that, and so on down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |size| Some(size / 2)).take_while(|&size| size > 0)
}
