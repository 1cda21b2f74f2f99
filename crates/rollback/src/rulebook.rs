use crate::peers::Rollback;
use crate::{AnyPeer, Config};

/// The config, and the rollback that it plays by.
#[derive(Clone, Debug)]
pub struct Duel {
    /// The network and the cure at the start.
    pub config: Config,
    /// Makes the machine of player 0 or 1. A mistake, or your own answer, can replace it.
    pub rollback: fn(usize) -> Box<dyn AnyPeer>,
}

impl Default for Duel {
    fn default() -> Self {
        Self { config: Config::default(), rollback: |player| Box::new(Rollback::new(player)) }
    }
}
