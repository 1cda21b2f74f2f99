//! Every press that history has run, and its fate. A journal remembers only the last few.

use state_core::Input;

use crate::{Button, Journal, Lesson, Outcome, Playthrough, Trial};

/// One press, from the key going down to its coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke<Key> {
    pub button: Button<Key>,
    /// How many ticks had passed when it went down.
    pub down: u32,
    /// The same, for when it came up.
    pub up: Option<u32>,
    pub outcome: Outcome,
    /// Its place among the script's inputs.
    place: usize,
}

/// In the order of their numbers in the journal, which start at 1.
#[derive(Clone)]
pub(super) struct Keystrokes<Key>(pub(super) Vec<Keystroke<Key>>);

impl<Key: Copy + Eq> Keystrokes<Key> {
    /// Gives an input to the newest moment of history, and notes what comes of it.
    pub(super) fn give<G: Lesson<Key = Key>>(
        &mut self,
        input: Input<Button<Key>>,
        place: usize,
        now: &mut Trial<G>,
    ) {
        now.input(input);
        let (down, journal) = (now.ticks(), now.subject().journal());
        match input {
            // The journal ignores a key that is down already.
            Input::Press(_) if journal.next_press() == self.0.len() as u64 + 1 => {}
            Input::Press(button) => {
                self.0.push(Keystroke { button, down, up: None, outcome: Outcome::Queued, place });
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
            // A game that is not deterministic may settle other presses than it first did.
            if let Some(keystroke) = self.0.get_mut(number as usize - 1) {
                keystroke.outcome = outcome;
            }
        }
    }

    /// The place in the script of the oldest press that no tick has spent.
    pub(super) fn first_waiting(&self, journal: &Journal<Key>) -> Option<usize> {
        (1..).zip(&self.0).find(|&(number, _)| journal.is_waiting(number)).map(|(_, it)| it.place)
    }

    /// Goes back to how they were at an earlier moment.
    pub(super) fn forget_after<G: Lesson<Key = Key>>(&mut self, moment: &Playthrough<G>) {
        let journal = moment.journal();
        self.0.truncate(journal.next_press() as usize - 1);
        for (number, keystroke) in (1..).zip(&mut self.0) {
            if journal.is_waiting(number) {
                keystroke.outcome = Outcome::Queued;
            }
        }
        for &button in moment.held() {
            if let Some(last) = self.0.iter_mut().rfind(|it| it.button == button) {
                last.up = None;
            }
        }
    }
}
