//! The game's type. It calls each rule of `rules.rs` with the parts that the rule needs.

use state_core::Held;

use crate::{Action, Config, Controls, Key, Mode, World, rules};

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct Catch {
    /// Sizes, speeds and where balls appear.
    pub config: Config,
}

impl Catch {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    pub(crate) fn new_game(&self) -> World {
        rules::new_game(&self.config)
    }

    pub(crate) fn controls(&self, wishes: &Held<Key>) -> Controls {
        rules::controls(wishes.down(), wishes.presses())
    }

    pub(crate) fn action(&self, mode: Mode, controls: Controls) -> Action {
        rules::action(mode, controls)
    }

    pub(crate) fn advance(&self, world: World, axis: i32) -> World {
        rules::advance(&self.config, world, axis)
    }

    pub(crate) fn spend(
        &self,
        wishes: &mut Held<Key>,
        mode: Mode,
        controls: Controls,
        action: Action,
    ) {
        rules::spend(wishes, mode, controls, action);
    }
}
