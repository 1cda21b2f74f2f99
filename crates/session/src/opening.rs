//! Requests to open a game. Even a new game is a replay: one in which nothing has happened yet.

use lesson_kit::{Lesson, Replay, ReplayError, text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Place;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Opening {
    /// The text of a replay file, or of a pattern for Life.
    pub replay: String,
    /// What to call it in an error. It is empty if the lab wrote the text, which nobody then sees.
    pub origin: String,
    /// Takes the place of any mistake that the file names.
    pub mistake: Option<String>,
    pub place: Place,
    /// Opens a new game, and takes nothing from the file but its `[config]`.
    pub is_config_only: bool,
    /// A player has asked for a new game. Whoever opens it fills in `seed`.
    pub wants_seed: bool,
    pub seed: Option<u32>,
}

/// All that is settled before the first key: the `[config]` and `[start]` tables.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub config: Map<String, Value>,
    pub start: Map<String, Value>,
}

impl Opening {
    /// `name` is a card's.
    pub fn new_game(name: &'static str) -> Self {
        Self::file("", format!("format = 1\ngame = \"{name}\"\nscript = \"\"\n"))
    }

    pub fn file(origin: impl Into<String>, replay: impl Into<String>) -> Self {
        Self { replay: replay.into(), origin: origin.into(), ..Self::default() }
    }

    /// A page names the replay of a crash `crash-...`, and its last tick is the one that failed.
    pub fn scenario(path: impl Into<String>, replay: impl Into<String>) -> Self {
        let opening = Self::file(path, replay);
        let is_crash =
            opening.origin.rsplit(['/', '\\']).next().is_some_and(|it| it.starts_with("crash-"));
        opening.at(if is_crash { Place::End } else { Place::Start })
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn with_mistake(self, mistake: Option<&str>) -> Self {
        Self { mistake: mistake.map(str::to_owned), ..self }
    }

    /// A line's number helps only in a text that the user can see.
    pub(crate) fn explain(&self, error: &ReplayError) -> String {
        if self.origin.is_empty() { error.message().to_owned() } else { error.to_string() }
    }
}

impl Setup {
    pub(crate) fn of<G: Lesson>(replay: &Replay<G>) -> Self {
        Self { config: Self::config_of(replay.game()), start: replay.start_table() }
    }

    pub(crate) fn config_of<G: Lesson>(game: &G) -> Map<String, Value> {
        serde_json::to_value(game.config()).and_then(serde_json::from_value).unwrap_or_default()
    }

    pub fn new_game(&self, name: &'static str) -> Opening {
        let mut opening = Opening::new_game(name);
        for (title, table) in [("config", &self.config), ("start", &self.start)] {
            if !table.is_empty() {
                opening.replay += &format!("[{title}]\n{}", text::fields(table));
            }
        }
        opening
    }
}
