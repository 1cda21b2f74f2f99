//! All that random play can press in one game.

use super::roll::Roll;
use crate::script::Word;
use crate::view::{Point, Pointer};
use crate::{Button, Lesson, Replay};

/// The pointer goes to this many places along each side of the floor.
const PLACES: u32 = 100;

pub(super) struct KeyChoices<Key> {
    /// Without `restart`.
    pub(super) listed: Vec<Button<Key>>,
    restart: Option<Button<Key>>,
    pointer: Option<fn(Pointer) -> Option<Key>>,
    floor: Point,
}

impl<Key: Copy + Eq> KeyChoices<Key> {
    pub(super) fn of<G: Lesson<Key = Key>>(start: &Replay<G>) -> Self {
        let (game, view) = (start.game(), G::view());
        let restart = Button::named(game, "restart");
        let listed = game.keys().into_iter().map(Button::Key).filter(|&it| Some(it) != restart);
        let floor = view.pointer_floor(game, || start.start().clone());
        Self { listed: listed.collect(), restart, pointer: view.pointer, floor }
    }

    pub(super) fn has_pointer(&self) -> bool {
        self.pointer.is_some()
    }

    pub(super) fn spell(&self, roll: Roll) -> Option<Word<Key>> {
        let listed = |number: u32| self.listed[number as usize % self.listed.len()];
        Some(match roll {
            Roll::Nothing => return None,
            Roll::Wait(ticks) => Word::Wait(ticks),
            Roll::Restart => Word::Tap(self.restart?),
            Roll::Tap(number) if let Some(key) = self.pointed_by(number) => Word::Tap(key),
            _ if self.listed.is_empty() => Word::Wait(1),
            Roll::Tap(number) => Word::Tap(listed(number)),
            Roll::Press(number) => Word::Press(listed(number)),
            Roll::Release(number) => Word::Release(listed(number)),
        })
    }

    /// Every word of length one, the plainest first. Of the pointer's it has only a few.
    pub(super) fn alphabet(&self, holds_keys: bool) -> Vec<Word<Key>> {
        let mut words = vec![Word::Wait(1)];
        words.extend(self.listed.iter().copied().chain(self.restart).map(Word::Tap));
        if holds_keys {
            words.extend(self.listed.iter().flat_map(|&it| [Word::Press(it), Word::Release(it)]));
        }
        for (across, down) in [(50, 50), (25, 25), (75, 25), (25, 75), (75, 75)] {
            words.extend(self.pointed_at(across, down).into_iter().map(Word::Tap));
        }
        words
    }

    /// Half of all taps are the pointer's.
    fn pointed_by(&self, number: u32) -> Option<Button<Key>> {
        let (place, rest) = (number % (PLACES * PLACES), (number / (PLACES * PLACES)) as usize);
        if self.pointer.is_none() || (rest >= 3 && !self.listed.is_empty()) {
            return None;
        }
        let keys = self.pointed_at(place % PLACES, place / PLACES);
        keys.get(rest % keys.len().max(1)).copied()
    }

    fn pointed_at(&self, across: u32, down: u32) -> Vec<Button<Key>> {
        let Some(key_of) = self.pointer else { return Vec::new() };
        // From the first whole unit to the last, since faults are common at the edges.
        let part =
            |side: f32, place| (side.ceil() - 1.0).max(0.0) * place as f32 / (PLACES - 1) as f32;
        let (x, y) = (part(self.floor.x, across) as i32, part(self.floor.y, down) as i32);
        Pointer::keys_at(x, y, key_of).into_iter().map(Button::Key).collect()
    }
}
