use std::fmt::Debug;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use state_core::Game;

use crate::view::View;
use crate::{Lesson, Refusal};

/// A game of your own, with no config. Naming its keys is enough to make it a [`Lesson`] called
/// `simulation`, which can be checked, replayed and opened in the lab.
pub trait Simulation:
    Game<State: Serialize + Send + Sync, Key: Send + Sync, Wishes: Send + Sync>
    + Clone
    + Debug
    + Default
    + Send
    + Sync
    + 'static
{
    /// Every key that the game listens to.
    fn keys(&self) -> Vec<Self::Key>;
}

/// A `[config]` table with nothing in it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoConfig {}

impl<G: Simulation> Lesson for G {
    const NAME: &'static str = "simulation";

    type Config = NoConfig;
    type Start = IgnoredAny;

    fn from_config(_: NoConfig) -> Result<Self, Refusal> {
        Ok(Self::default())
    }

    fn config(&self) -> &NoConfig {
        &NoConfig {}
    }

    fn keys(&self) -> Vec<Self::Key> {
        Simulation::keys(self)
    }

    fn view() -> View<Self> {
        View::new("Your simulation", "Your own game, with all of the lab around it.")
    }

    fn describe(&self, decision: &Self::Decision) -> String {
        crate::text::abridged(&format!("{decision:?}"), 160)
    }

    fn heap_bytes(&self, state: &Self::State) -> usize {
        // A number takes at least two characters to print, and at most eight bytes to keep.
        4 * format!("{state:?}").len()
    }
}
