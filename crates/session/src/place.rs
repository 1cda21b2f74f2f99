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
    /// At the last tick, where the clock waits for the player to go on.
    End,
}

impl FromStr for Place {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if word.eq_ignore_ascii_case("end") {
            return Ok(Self::End);
        }
        word.parse().map(Self::Tick).map_err(|_| {
            format!("`tick` must be a whole number or `end`, not `{}`", text::abridged(word, 20))
        })
    }
}
