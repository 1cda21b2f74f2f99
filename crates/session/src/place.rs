use std::str::FromStr;

use lesson_kit::text;
use serde::{Deserialize, Serialize};

/// Where in its history a game opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Place {
    /// At tick 0. The clock is frozen, unless nothing has been played yet.
    #[default]
    Start,
    /// At this tick, with the clock frozen.
    Tick(u32),
    /// The same, when only the first few of the keys before the next tick have come.
    Step {
        /// How many ticks have passed.
        tick: u32,
        /// How many keys have come since. A tap counts once, as in a script.
        keys: u32,
    },
    /// At the last tick, where the clock waits for the player to go on.
    End,
}

/// Reads `end`, a tick such as `4`, or a step such as `4.1`.
impl FromStr for Place {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if word.eq_ignore_ascii_case("end") {
            return Ok(Self::End);
        }
        let place = match word.split_once('.') {
            Some((tick, keys)) => {
                tick.parse().and_then(|tick| Ok(Self::Step { tick, keys: keys.parse()? }))
            }
            None => word.parse().map(Self::Tick),
        };
        place.map_err(|_| {
            let word = text::abridged(word, 20);
            format!("`tick` must be a whole number, a step such as `4.1`, or `end`, not `{word}`")
        })
    }
}
