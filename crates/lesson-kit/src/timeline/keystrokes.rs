//! Every press that history has run, and its fate. A journal remembers only the last few.

use state_core::Input;

use crate::{Button, Journal, Lesson, Outcome, Trial};

/// One press, from the key going down to its coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke<Key> {
    pub button: Button<Key>,
    /// How many ticks had passed when it went down.
    pub down: u32,
    /// The same, for when it came up.
    pub up: Option<u32>,
    pub outcome: Outcome,
}

/// In the order of their numbers in the journal, which start at 1.
pub(super) struct Keystrokes<Key>(pub(super) Vec<Keystroke<Key>>);

impl<Key: Copy + Eq> Keystrokes<Key> {
    /// Gives an input to the newest moment of history, and notes what comes of it.
    pub(super) fn give<G: Lesson<Key = Key>>(
        &mut self,
        input: Input<Button<Key>>,
        now: &mut Trial<G>,
    ) {
        now.input(input);
        let (down, journal) = (now.ticks(), now.subject().journal());
        match input {
            // The journal passes over a key that is down already.
            Input::Press(_) if journal.next_press() == self.0.len() as u64 + 1 => {}
            Input::Press(button) => {
                self.0.push(Keystroke { button, down, up: None, outcome: Outcome::Queued });
            }
            Input::Release(button) => self.note_release(button, down),
        }
        self.note_fates(journal);
    }

    pub(super) fn note_release(&mut self, button: Button<Key>, tick: u32) {
        if let Some(last) = self.0.iter_mut().rfind(|it| it.button == button) {
            last.up.get_or_insert(tick);
        }
    }

    pub(super) fn note_fates(&mut self, journal: &Journal<Key>) {
        for &(number, outcome) in journal.just_settled() {
            // A game that is not deterministic may come here by another way than it first did.
            if let Some(keystroke) = self.0.get_mut(number as usize - 1) {
                keystroke.outcome = outcome;
            }
        }
    }

    /// Goes back to how they were after `tick`, which is when the journal is from.
    pub(super) fn forget_after(&mut self, tick: u32, journal: &Journal<Key>) {
        self.0.truncate(journal.next_press() as usize - 1);
        for (number, keystroke) in (1..).zip(&mut self.0) {
            keystroke.up.take_if(|up| *up > tick);
            if journal.is_waiting(number) {
                keystroke.outcome = Outcome::Queued;
            }
        }
    }
}
