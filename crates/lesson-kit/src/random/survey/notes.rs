//! What the searches of one survey have seen. None of it steers them, so each search plays the same
//! games whatever the others find.

use state_core::Step;

use super::gaps::CoverageGaps;
use super::idle_keys::IdleKeys;
use crate::random::keys::KeyChoices;
use crate::random::scenario::Case;
use crate::random::screen::{Flaw, Screen};
use crate::{Lesson, Replay, Sight, panics};

pub(super) struct Notes<'a, G: Lesson> {
    pub(super) sights: Vec<Sight<G>>,
    /// For each sight, the first game that showed it.
    pub(super) reached: Vec<Option<Case<G>>>,
    pub(super) idle_keys: IdleKeys<G>,
    pub(super) gaps: CoverageGaps,
    pub(super) screen: Screen<G>,
    /// A game that goes wrong. With no flaw, it breaks a law or a rule panics.
    pub(super) fault: Option<(Case<G>, Option<Flaw>)>,
    pub(super) ticks: usize,
    /// Is called often, with whether a game is being shortened.
    pub(super) is_alive: &'a mut dyn FnMut(bool),
}

impl<'a, G: Lesson> Notes<'a, G> {
    pub(super) fn new(gaps: CoverageGaps, is_alive: &'a mut dyn FnMut(bool)) -> Self {
        let sights = G::sometimes();
        Self {
            reached: vec![None; sights.len()],
            sights,
            idle_keys: IdleKeys::among(KeyChoices::of(&Replay::new(G::default())).listed),
            gaps,
            screen: Screen::new(),
            fault: None,
            ticks: 0,
            is_alive,
        }
    }

    pub(super) fn has_reached_all(&self) -> bool {
        self.reached.iter().all(Option::is_some)
    }

    pub(super) fn has_seen_all(&self) -> bool {
        self.has_reached_all() && self.idle_keys.is_empty() && self.gaps.is_empty()
    }

    pub(super) fn note_situations(&mut self, game: &G, step: &Step<G>, case: impl Fn() -> Case<G>) {
        for (&(_, is_seen), reached) in self.sights.iter().zip(&mut self.reached) {
            if reached.is_none() && panics::catch(|| is_seen(game, step)) == Ok(true) {
                *reached = Some(case());
            }
        }
    }
}
