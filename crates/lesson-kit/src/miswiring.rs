//! Mistakes in how keys reach a game. No rule of a `Game` can make them, so they are made here,
//! around the correct game.

use state_core::trail::{self, NO_PRESS, Trail};
use state_core::{Fate, Game, Input, Spent};

use crate::Mistake;

/// A wrong way to connect the keyboard to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miswiring {
    /// A press changes the state at once.
    KeyActs,
    /// The tick asks which keys are down, and no press is kept.
    OnlyHeld,
    /// Presses wait in a set, which has an order of its own.
    InASet,
}

impl Miswiring {
    /// The mistake that a pack plants, and that a replay file names.
    pub fn mistake<G>(self) -> Mistake<G> {
        let (name, does, tempting) = match self {
            Self::KeyActs => (
                "every-press-moves",
                "Changes the state as soon as a key is pressed, and does not wait for the tick.",
                "It works if you press slowly.",
            ),
            Self::OnlyHeld => (
                "only-held-keys",
                "Asks only which keys are down at the tick, so a quick tap is lost.",
                "It works if you hold the key.",
            ),
            Self::InASet => (
                "keys-in-a-set",
                "Takes quick presses in a fixed order, and not in the order they came.",
                "Asking about each of the four keys in turn is the shortest code.",
            ),
        };
        Mistake { name, does, tempting, swap: |game| game }
    }

    /// A game of somebody's own may use one of the names, so the words must match too.
    pub(crate) fn of<G>(mistake: &Mistake<G>) -> Option<Self> {
        let words = |it: &Mistake<G>| (it.name, it.does);
        let all = [Self::KeyActs, Self::OnlyHeld, Self::InASet];
        all.into_iter().find(|it| words(&it.mistake()) == words(mistake))
    }
}

/// Takes the keys in place of the game's `wish`.
#[derive(Clone, Debug)]
pub(crate) struct Miswired<Key> {
    how: Miswiring,
    /// The keys that the next tick will be given, each with the number of its press.
    kept: Vec<(Key, u64)>,
}

impl<Key: Copy + Ord> Miswired<Key> {
    pub(crate) fn new(how: Miswiring) -> Self {
        Self { how, kept: Vec::new() }
    }

    /// The keys that the next tick will be given, in that order.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        self.kept.iter().map(|&(key, _)| key)
    }

    /// The same, without keys that are only held, which are not wishes.
    pub(crate) fn wishes(&self) -> impl Iterator<Item = Key> {
        self.keys().filter(|_| self.how == Miswiring::InASet)
    }

    pub(crate) fn keep(&mut self, press: u64, input: Input<Key>) -> (Fate, Trail) {
        let mut trail = Trail { has_kept: true, ..Trail::default() };
        match (self.how, input) {
            (Miswiring::OnlyHeld, Input::Press(key)) => self.kept.push((key, press)),
            (Miswiring::OnlyHeld, Input::Release(key)) => {
                trail.lost.extend(self.kept.extract_if(.., |it| it.0 == key).map(|it| it.1));
            }
            (Miswiring::InASet, Input::Press(key)) => {
                match self.kept.binary_search_by_key(&key, |it| it.0) {
                    Ok(_) => return (Fate::Dropped("the set has that key already"), trail),
                    Err(place) => self.kept.insert(place, (key, press)),
                }
            }
            (Miswiring::KeyActs, _) | (Miswiring::InASet, Input::Release(_)) => {}
        }
        (Fate::Kept, trail)
    }

    /// Does at once what the game would do with this key on its next tick, if that is the mistake.
    pub(crate) fn act_at_key<G: Game<Key = Key>>(
        &self,
        game: &G,
        state: &mut G::State,
        input: Input<Key>,
    ) -> bool {
        let (Miswiring::KeyActs, Input::Press(key)) = (self.how, input) else { return false };
        let mut wishes = G::Wishes::default();
        tap(game, state, &mut wishes, key);
        game.tick(state, &mut wishes);
        true
    }

    /// Gives the game its keys, just before it decides. Returns the presses that it threw away.
    pub(crate) fn deliver<G: Game<Key = Key>>(
        &self,
        game: &G,
        state: &G::State,
        wishes: &mut G::Wishes,
    ) -> Vec<(Option<u64>, Spent)> {
        let mut thrown_away = Vec::new();
        for &(key, press) in &self.kept {
            let (fate, trail) = trail::of_key(press, || tap(game, state, wishes, key));
            let replaced = Spent::Skipped("another key replaced it");
            thrown_away.extend(trail.lost.into_iter().map(|lost| (Some(lost), replaced)));
            if let Fate::Dropped(why) = fate {
                thrown_away.push((Some(press), Spent::Skipped(why)));
            }
        }
        thrown_away
    }

    /// A key that is held counts again on the next tick, though its press has been used.
    pub(crate) fn end_tick(&mut self) {
        self.kept.retain(|_| self.how == Miswiring::OnlyHeld);
        self.kept.iter_mut().for_each(|(_, press)| *press = NO_PRESS);
    }
}

fn tap<G: Game>(game: &G, state: &G::State, wishes: &mut G::Wishes, key: G::Key) -> Fate {
    let fate = game.wish(state, wishes, Input::Press(key));
    game.wish(state, wishes, Input::Release(key));
    fate
}
