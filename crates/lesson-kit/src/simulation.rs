use std::fmt::Debug;

use serde::Serialize;
use serde::de::IgnoredAny;
use state_core::Game;

use crate::view::View;
use crate::{Lesson, NoConfig};

/// The shortest way to make a game a [`Lesson`]: it names its keys, and leaves all else as it is by
/// default. For a view or a config, implement [`Lesson`] in its place.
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

impl<G: Simulation> Lesson for G {
    type Config = NoConfig;
    type Start = IgnoredAny;

    fn keys(&self) -> Vec<Self::Key> {
        Simulation::keys(self)
    }

    fn view() -> View<Self> {
        View::new("Your simulation", "Your own game, with all of the lab around it.")
    }
}
