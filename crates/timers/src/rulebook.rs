//! The table of the rules that a download follows. Each entry is a function pointer, so that a classic
//! mistake can replace one rule. You can read `game.rs` without this.

use crate::rules::{counts, plan};
use crate::{Config, Decision, News, State};

/// The program: its config and its rules.
#[derive(Clone, Debug, Default)]
pub struct Download {
    /// The file's size, and the lengths of the timers.
    pub config: Config,
    pub(crate) rules: Rules,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) counts: fn(&State, u32) -> bool,
    pub(crate) plan: fn(&Config, &State, News) -> Decision,
}

impl Default for Rules {
    fn default() -> Self {
        Self { counts, plan }
    }
}

impl Download {
    /// The download with this config.
    pub fn new(config: Config) -> Self {
        Self { config, rules: Rules::default() }
    }

    pub(crate) fn counts(&self, state: &State, number: u32) -> bool {
        (self.rules.counts)(state, number)
    }

    pub(crate) fn plan(&self, state: &State, news: News) -> Decision {
        (self.rules.plan)(&self.config, state, news)
    }
}
