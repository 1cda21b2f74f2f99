use lesson_kit::wire::{Name, lasting};
use lesson_kit::{Lesson, Replay, Timeline};
use serde::{Deserialize, Serialize};

use crate::Place;

/// A game as the text of its replay file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedGame {
    /// The title of its view.
    #[serde(deserialize_with = "lasting")]
    pub title: Name,
    /// All of its history.
    pub text: String,
    /// Where in that history it was.
    pub place: Place,
    /// How long that history is.
    pub ticks: u32,
    /// No key has been pressed, and no tick has passed.
    #[doc(hidden)]
    pub is_blank: bool,
    /// The game's name, if it is also just as a menu would open it.
    #[doc(hidden)]
    #[serde(deserialize_with = "lasting")]
    pub as_new: Option<Name>,
    /// The tick after which play went another way, if that is why it was set aside.
    #[doc(hidden)]
    pub fork: Option<u32>,
}

impl SavedGame {
    pub(crate) fn of<G: Lesson>(timeline: &Timeline<G>, place: Place) -> Self {
        let replay = timeline.replay();
        let is_blank = replay.script == Default::default();
        let is_new = is_blank && replay.to_string() == Replay::new(G::default()).to_string();
        Self {
            title: G::view().title,
            text: timeline.recording().to_string(),
            place,
            ticks: timeline.end(),
            is_blank,
            as_new: is_new.then_some(G::NAME),
            fork: None,
        }
    }
}
