//! One way of playing, measured in seconds: a few of the keys, each with a rhythm of its own.
//!
//! A player who presses every key at random gets nowhere, since the keys undo each other. So each
//! style leaves most keys alone, or holds them all the time. That is called swarm testing.

use state_core::Dice;

use crate::Button;
use crate::random::keys::KeyChoices;
use crate::random::pace::Pace;
use crate::random::roll::Roll;
use crate::script::Word;

const ALWAYS: f32 = 10_000.0;
/// The most seconds for which a key stays down, and for which it stays up.
const RHYTHMS: [(f32, f32); 10] = [
    (ALWAYS, 0.0),
    (ALWAYS, 0.0),
    (ALWAYS, 0.0),
    (3.0, 0.4),
    (0.8, 0.2),
    (0.8, 0.8),
    (0.5, 2.0),
    (0.15, 0.15),
    (0.0, 0.5),
    (0.0, 3.0),
];

/// The number that a style is made from.
#[derive(Clone, Copy)]
pub(super) struct Style(u64);

impl Style {
    pub(super) fn random(dice: &mut Dice) -> Self {
        Self(dice.roll(usize::MAX >> (usize::BITS - 32)) as u64)
    }

    /// The same style gives other words each time, from `dice`.
    pub(super) fn words<Key: Copy + Eq>(
        self,
        keys: &KeyChoices<Key>,
        (pace, ticks): (Pace, u32),
        dice: &mut Dice,
    ) -> Vec<Word<Key>> {
        let (mut own, count) = (Dice::new(self.0), keys.listed.len());
        let used = [2, 2, 3, count / 2, count / 2, count][own.roll(6)].min(8);
        let mut events = Vec::new();
        let mut up_to = |seconds| dice.roll(pace.ticks(seconds) as usize + 1) as u32;
        for &key in &keys.listed {
            let (down, up) = RHYTHMS[own.roll(RHYTHMS.len())];
            let mut now = if own.roll(count) < used { up_to(up).saturating_sub(1) } else { ticks };
            if now > 0 {
                events.push((0, Word::Release(key)));
            }
            while now < ticks {
                events.push((now, Word::Press(key)));
                now += if down == ALWAYS { ticks } else { up_to(down) };
                events.push((now, Word::Release(key)));
                now += up_to(up).max(1);
            }
        }
        if keys.has_pointer() && (count == 0 || own.roll(3) > 0) {
            for now in (0..ticks).step_by(pace.ticks(own.fraction()) as usize) {
                let tap = keys.spell(Roll::Tap(dice.roll(1 << 16) as u32));
                events.extend(tap.map(|tap| (now, tap)));
            }
        }
        events.retain(|(at, _)| *at < ticks);
        events.sort_by_key(|(at, _)| *at);

        let (mut words, mut now) = (Vec::new(), 0);
        for (at, word) in events {
            words.extend((at > now).then(|| Word::Wait(at - now)));
            words.push(word);
            now = at;
        }
        words.push(Word::Wait(ticks - now));
        words
    }
}

/// Just these keys are down, for so many ticks.
pub(super) fn holding<Key: Copy + Eq>(
    keys: &KeyChoices<Key>,
    held: &[Button<Key>],
    ticks: u32,
) -> Vec<Word<Key>> {
    let word = |key: &Button<Key>| match held.contains(key) {
        true => Word::Press(*key),
        false => Word::Release(*key),
    };
    keys.listed.iter().map(word).chain([Word::Wait(ticks)]).collect()
}
