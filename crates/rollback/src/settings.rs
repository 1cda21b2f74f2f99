use serde::{Deserialize, Serialize};

pub(crate) const LONGEST_DELAY: u32 = 15;
pub(crate) const HIGHEST_LOSS: u32 = 80;

/// The network and the cure that a duel begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// What both machines do about a late push.
    pub cure: Cure,
    /// A message takes so many ticks, and up to a third more.
    pub delay: u32,
    /// So many messages in a hundred are lost.
    pub loss: u32,
    /// It decides which ones.
    pub seed: u64,
}

impl Default for Config {
    fn default() -> Self {
        Self { cure: Cure::Rollback, delay: 6, loss: 10, seed: 0 }
    }
}

/// One of the [`peers`](crate::peers).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cure {
    /// Wait for it.
    Waiting,
    /// Guess it.
    Guessing,
    /// Guess it, and go back when it arrives.
    Rollback,
}

impl Cure {
    pub(crate) const ALL: [Self; 3] = [Self::Waiting, Self::Guessing, Self::Rollback];
}

/// A new value for one control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// The switch. Another cure starts the game again.
    Cure(Cure),
    /// The slider for the delay.
    Delay(u32),
    /// The slider for the loss.
    Loss(u32),
}

impl Setting {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let (delays, losses) =
            ((1..=LONGEST_DELAY).map(Self::Delay), (0..=HIGHEST_LOSS).step_by(10).map(Self::Loss));
        Cure::ALL.map(Self::Cure).into_iter().chain(delays).chain(losses)
    }

    pub(crate) fn applied_to(self, config: Config) -> Config {
        match self {
            Self::Cure(cure) => Config { cure, ..config },
            Self::Delay(delay) => Config { delay, ..config },
            Self::Loss(loss) => Config { loss, ..config },
        }
    }
}
