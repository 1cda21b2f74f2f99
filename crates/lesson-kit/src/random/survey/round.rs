//! A round of taps and short waits, which suits a game on a grid.

use state_core::Dice;

use crate::random::keys::KeyChoices;
use crate::random::roll::Roll;
use crate::script::Word;

/// A round in which fewer ticks change the state began at a dead end.
pub(super) const FEWEST_CHANGES: usize = 3;
const WORDS: usize = 40;
/// Far places need the same key many times, so this many taps in ten repeat the one before.
const REPEATS_IN_TEN: usize = 6;

pub(super) fn words<Key: Copy + Eq>(
    keys: &KeyChoices<Key>,
    holds_keys: bool,
    longest_wait: u32,
    dice: &mut Dice,
) -> Vec<Word<Key>> {
    let (mut words, mut last_tap) = (Vec::new(), None);
    for _ in 0..WORDS {
        let number = dice.roll(Roll::count(holds_keys) as usize) as u32;
        match Roll::numbered(number, longest_wait) {
            Roll::Restart => {}
            tap @ Roll::Tap(_) => {
                last_tap =
                    last_tap.filter(|_| dice.roll(10) < REPEATS_IN_TEN).or_else(|| keys.spell(tap));
                words.extend(last_tap);
            }
            roll => words.extend(keys.spell(roll)),
        }
    }
    words.push(Word::Wait(1));
    words
}
