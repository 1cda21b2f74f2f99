//! The table of the rules that a game plays by. Each entry is a function pointer, so that a classic
//! mistake or your own answer can replace one rule. You can read `game.rs` without this.

use std::collections::BTreeSet;

use state_core::Held;

use crate::rules::{action, advance, controls, new_game, spend};
use crate::{Action, Config, Controls, Key, Mode, World};

/// The game: its config and its rules.
#[derive(Clone, Debug, Default)]
pub struct Catch {
    /// Sizes, speeds and where balls appear.
    pub config: Config,
    /// The functions that it plays by.
    pub rules: Rules,
}

/// Which functions a game plays by, so that a mistake or your own answer can replace one.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// See [`new_game`].
    pub new_game: fn(&Config) -> World,
    /// See [`controls`].
    pub controls: fn(&BTreeSet<Key>, &[Key]) -> Controls,
    /// See [`action`].
    pub action: fn(Mode, Controls) -> Action,
    /// See [`advance`].
    pub advance: fn(&Config, World, i32) -> World,
    /// See [`spend`].
    pub spend: fn(&mut Held<Key>, Mode, Controls, Action),
}

impl Default for Rules {
    fn default() -> Self {
        Self { new_game, controls, action, advance, spend }
    }
}

impl Catch {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config, rules: Rules::default() }
    }

    pub(crate) fn new_game(&self) -> World {
        (self.rules.new_game)(&self.config)
    }

    pub(crate) fn controls(&self, wishes: &Held<Key>) -> Controls {
        (self.rules.controls)(wishes.down(), wishes.presses())
    }

    pub(crate) fn action(&self, mode: Mode, controls: Controls) -> Action {
        (self.rules.action)(mode, controls)
    }

    pub(crate) fn advance(&self, world: World, axis: i32) -> World {
        (self.rules.advance)(&self.config, world, axis)
    }

    pub(crate) fn spend(
        &self,
        wishes: &mut Held<Key>,
        mode: Mode,
        controls: Controls,
        action: Action,
    ) {
        (self.rules.spend)(wishes, mode, controls, action);
    }
}
