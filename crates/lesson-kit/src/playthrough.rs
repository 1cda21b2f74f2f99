use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use state_core::trail::{self, NO_PRESS, Trail};
use state_core::work::{self, Work};
use state_core::{Buffer, Fate, Input};

use crate::miswiring::Miswired;
use crate::{Button, Entry, Journal, Lesson, Miswiring};

/// One game in motion. What all games share is written here, once: key repeat and `restart`.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Lesson> {
    game: Arc<G>,
    state: G::State,
    wishes: G::Wishes,
    held: BTreeSet<Button<G::Key>>,
    restart_wished: bool,
    miswired: Option<Miswired<G::Key>>,
    journal: Journal<G::Key>,
    ticks: u32,
}

impl<G: Lesson> Playthrough<G> {
    /// A game at `state`, with nothing pressed yet.
    pub(crate) fn new(game: G, state: G::State) -> Self {
        Self {
            game: Arc::new(game),
            state,
            wishes: G::Wishes::default(),
            held: BTreeSet::new(),
            restart_wished: false,
            miswired: None,
            journal: Journal::new(),
            ticks: 0,
        }
    }

    /// The same game, with its keys connected wrongly.
    pub(crate) fn miswired(self, how: Option<Miswiring>) -> Self {
        Self { miswired: how.map(Miswired::new), ..self }
    }

    /// The config and the rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The state that the last tick left, unless a wrong program lets keys change it.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The buttons that are down.
    pub fn held(&self) -> &BTreeSet<Button<G::Key>> {
        &self.held
    }

    /// The wishes that the game keeps for its next tick.
    #[doc(hidden)]
    pub fn waiting(&self) -> Box<dyn ExactSizeIterator<Item = Button<G::Key>> + '_> {
        let Some(miswired) = &self.miswired else { return Box::new(self.journal.waiting()) };
        let restart = self.restart_wished.then_some(Button::Restart);
        Box::new(Vec::from_iter(miswired.wishes().map(Button::Key).chain(restart)).into_iter())
    }

    /// What became of each press.
    pub fn journal(&self) -> &Journal<G::Key> {
        &self.journal
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// What the next tick would decide, or `None` if it will restart. Nothing is spent.
    pub fn preview(&self) -> Option<G::Decision> {
        (!self.restart_wished).then(|| {
            let mut wishes = self.wishes.clone();
            if let Some(miswired) = &self.miswired {
                miswired.deliver(self.game(), &self.state, &mut wishes);
            }
            self.game.decide(&self.state, &mut wishes)
        })
    }

    /// Records a press or a release.
    pub(crate) fn input(&mut self, input: Input<Button<G::Key>>) {
        match input {
            Input::Press(button) => self.press(button),
            Input::Release(button) => {
                if let (true, Button::Key(key)) = (self.held.remove(&button), button) {
                    let (_, trail) = self.wish(NO_PRESS, Input::Release(key));
                    self.journal.released(&trail);
                    self.act_at_key(Input::Release(key));
                }
            }
        }
    }

    fn press(&mut self, button: Button<G::Key>) {
        if !self.held.insert(button) {
            return; // key repeat
        }
        let (fate, trail) = match button {
            Button::Key(key) => self.wish(self.journal.next_press(), Input::Press(key)),
            Button::Restart => {
                self.restart_wished = true;
                (Fate::Kept, Trail::default())
            }
        };
        self.journal.pressed(button, self.ticks, fate, &trail);
        if matches!(button, Button::Key(key) if self.act_at_key(Input::Press(key))) {
            self.journal.acted();
        }
    }

    fn wish(&mut self, press: u64, input: Input<G::Key>) -> (Fate, Trail) {
        match &mut self.miswired {
            Some(miswired) => miswired.keep(press, input),
            None => trail::of_key(press, || self.game.wish(&self.state, &mut self.wishes, input)),
        }
    }

    /// Whether the key changed the state. It never does in a correct game.
    fn act_at_key(&mut self, input: Input<G::Key>) -> bool {
        match &self.miswired {
            Some(miswired) => miswired.act_at_key(&*self.game, &mut self.state, input),
            None => self.game.act_at_key(&mut self.state, input),
        }
    }

    /// One tick, with no law checked.
    pub(crate) fn tick(&mut self) {
        let decided = self.decide();
        self.commit(decided.map(|(decision, _)| decision));
    }

    /// The first half of a tick: the decision and its cost, or `None` for a restart.
    pub(crate) fn decide(&mut self) -> Option<(G::Decision, Work)> {
        self.ticks += 1;
        let mut thrown_away = Vec::new();
        if let Some(miswired) = &mut self.miswired {
            thrown_away = miswired.deliver(&*self.game, &self.state, &mut self.wishes);
            miswired.end_tick();
        }
        if mem::take(&mut self.restart_wished) {
            self.wishes.forget();
            self.journal.restarted(self.ticks);
            return None;
        }
        let decide = |wishes: &mut G::Wishes| work::count(|| self.game.decide(&self.state, wishes));
        // Most ticks have no press to follow, and a jump in time runs millions of them.
        if self.journal.waiting().len() == 0 {
            let decided = decide(&mut self.wishes);
            self.wishes.report().for_each(drop);
            return Some(decided);
        }
        let (decided, mut trail) = trail::of_tick(&mut self.wishes, decide);
        trail.spent.extend(thrown_away);
        self.journal.ticked(self.ticks, &trail);
        Some(decided)
    }

    /// The second half.
    pub(crate) fn commit(&mut self, decision: Option<G::Decision>) {
        match decision {
            Some(decision) => self.game.commit(&mut self.state, decision),
            None => self.state = self.game.start(),
        }
    }

    /// Puts back the last good state, after a rule has panicked halfway through a change.
    pub(crate) fn restore(&mut self, state: G::State) {
        self.state = state;
    }

    /// About how many bytes it keeps on the heap. A script can leave millions of keys waiting.
    pub(crate) fn heap_bytes(&self) -> usize {
        let keys = self.journal.recent().count() + self.journal.waiting().len() + self.held.len();
        // Twice, for the copy in the game's own buffer.
        self.game.heap_bytes(&self.state) + 2 * keys * size_of::<Entry<G::Key>>()
    }

    /// All that later ticks depend on. Two games with the same fingerprint play alike.
    pub(crate) fn fingerprint(&self) -> String {
        let kept = Vec::from_iter(self.miswired.iter().flat_map(Miswired::keys));
        format!("{:?}", (&self.state, &self.wishes, &self.held, self.restart_wished, kept))
    }
}
