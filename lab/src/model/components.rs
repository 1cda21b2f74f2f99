//! The components of a game's entity.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use lesson_kit::{Lesson, Replay, Script};
use state_core::{Game, Input};

use super::clock::Clock;

/// A game that Bevy can pass between threads, as any game of plain data is. Do not implement it.
pub trait ThreadSafeGame:
    Game<State: Send + Sync, Key: Send + Sync, Wishes: Send + Sync, Decision: Send + Sync>
    + Send
    + Sync
    + 'static
{
}

impl<G> ThreadSafeGame for G where
    G: Game<State: Send + Sync, Key: Send + Sync, Wishes: Send + Sync, Decision: Send + Sync>
        + Send
        + Sync
        + 'static
{
}

/// A game and its state. Only a tick changes the state. To restart, replace it with a new one.
///
/// `Changed<Model<G>>` matches when it is new, and after a tick that left a different state. A key
/// does not count, and nor does a tick that changed nothing. For this, each tick copies the state.
#[derive(Component)]
#[require(Wishes<G>, Clock)]
pub struct Model<G: ThreadSafeGame> {
    pub(super) game: G,
    pub(super) state: G::State,
    pub(super) before: G::State,
    pub(super) ticks: u64,
    pub(super) broken_law: Option<&'static str>,
    /// Tells it from the model that it has replaced.
    id: u64,
}

impl<G: ThreadSafeGame> Model<G> {
    /// A new game.
    pub fn new(game: G) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let (state, id) = (game.start(), NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { game, before: state.clone(), state, ticks: 0, broken_law: None, id }
    }

    /// The config and the rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The state after the last tick.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The state before the last tick. With [`Clock::progress`], it lets you draw between the two.
    pub fn before(&self) -> &G::State {
        &self.before
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The name of the law that has stopped it, if its entity has [`CheckLaws`].
    pub fn broken_law(&self) -> Option<&'static str> {
        self.broken_law
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }
}

/// What the player has asked of the [`Model`] on the same entity, and no tick has spent yet.
#[derive(Component)]
pub struct Wishes<G: ThreadSafeGame> {
    pub(super) buffer: G::Wishes,
    /// Those since the last tick.
    pub(super) inputs: Vec<Input<G::Key>>,
    down: BTreeSet<G::Key>,
    model_id: u64,
}

impl<G: ThreadSafeGame> Wishes<G> {
    /// Passes a press or a release to the game's `wish`. A press of a key that is down already is
    /// key repeat, and does nothing. So does a release of a key that is up.
    pub fn record(&mut self, model: &Model<G>, input: Input<G::Key>) {
        self.follow(model);
        let is_new = match input {
            Input::Press(key) => self.down.insert(key),
            Input::Release(key) => self.down.remove(&key),
        };
        if is_new {
            self.inputs.push(input);
            model.game.wish(&model.state, &mut self.buffer, input);
        }
    }

    /// Presses a key, and releases it.
    pub fn tap(&mut self, model: &Model<G>, key: G::Key) {
        self.record(model, Input::Press(key));
        self.record(model, Input::Release(key));
    }

    /// A new model gets none of the old one's wishes. Keys that are still down are pressed again.
    pub(super) fn follow(&mut self, model: &Model<G>) {
        if self.model_id != model.id {
            let old = std::mem::replace(self, Self { model_id: model.id, ..default() });
            old.down.into_iter().for_each(|key| self.record(model, Input::Press(key)));
        }
    }
}

impl<G: ThreadSafeGame> Default for Wishes<G> {
    fn default() -> Self {
        Self { buffer: default(), inputs: Vec::new(), down: BTreeSet::new(), model_id: 0 }
    }
}

/// Beside a [`Model`], has each tick judged by the game's laws. A model that breaks one ticks no
/// more, and [`LawBroken`](crate::LawBroken) says why.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct CheckLaws;

/// Beside a [`Model`], keeps its keys and ticks.
#[derive(Component)]
pub struct KeepReplay<G: ThreadSafeGame>(pub(super) Script<G::Key>);

impl<G: ThreadSafeGame + Lesson> KeepReplay<G> {
    /// The game up to its last tick. Its `to_string()` is a file that the lab opens. There is none if
    /// this component came after the model's first tick.
    pub fn replay(&self, model: &Model<G>) -> Option<Replay<G>> {
        let mut replay = Replay::new(model.game.clone());
        if model.ticks > 0 {
            replay.script = self.0.clone();
        }
        (u64::from(replay.script.ticks()) == model.ticks).then_some(replay)
    }
}

impl<G: ThreadSafeGame> Default for KeepReplay<G> {
    fn default() -> Self {
        Self(Script::default())
    }
}
