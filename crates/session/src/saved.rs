use lesson_kit::view::Halt;
use lesson_kit::wire::{Name, interned};
use lesson_kit::{Lesson, Replay, Timeline, panics, text};
use serde::{Deserialize, Serialize};
use state_core::Input;

use crate::{Opening, Place};

const LAST_KEYS: usize = 5;

/// A game as the text of its replay file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedGame {
    /// The title of its view.
    #[serde(deserialize_with = "interned")]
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
    #[serde(deserialize_with = "interned")]
    pub as_new: Option<Name>,
    /// The tick after which play went another way, if that is why it was set aside.
    #[doc(hidden)]
    pub fork: Option<u32>,
    /// The words of its last few presses, oldest first.
    pub(crate) last_keys: Vec<String>,
    /// Its last status line. It is empty if history has not been played to its end.
    pub(crate) outcome: String,
}

impl SavedGame {
    pub(crate) fn of<G: Lesson>(timeline: &Timeline<G>, place: Place) -> Self {
        let replay = timeline.replay();
        let is_blank = replay.script == Default::default();
        let is_usual =
            |replay: &Replay<G>| replay.to_string() == Replay::text_of_new(&G::default());
        let usual_seed = G::default().seed().copied().filter(|_| replay.has_fresh_seed);
        let is_new = is_blank
            && is_usual(usual_seed.and_then(|it| replay.reseeded(it)).as_ref().unwrap_or(replay));
        Self {
            title: G::view().title,
            text: timeline.recording().to_string(),
            place,
            ticks: timeline.end(),
            is_blank,
            as_new: is_new.then_some(G::NAME),
            fork: None,
            last_keys: last_keys(replay),
            outcome: outcome(timeline).unwrap_or_default(),
        }
    }

    /// The request to open it again where it was.
    #[doc(hidden)]
    pub fn opening(&self) -> Opening {
        Opening::file("", &self.text).at(self.place)
    }
}

fn last_keys<G: Lesson>(replay: &Replay<G>) -> Vec<String> {
    let presses = replay.script.inputs().iter().rev().filter_map(|&(_, input)| match input {
        Input::Press(button) => Some(text::abridged(&button.word::<G>(), 24)),
        Input::Release(_) => None,
    });
    let mut words = Vec::from_iter(presses.take(LAST_KEYS));
    words.reverse();
    words
}

fn outcome<G: Lesson>(timeline: &Timeline<G>) -> Option<String> {
    let last = timeline.ending()?.subject();
    let status = panics::catch(|| (G::view().status)(last.game(), last.state())).ok()?;
    let score = text::abridged(&status.score, 60);
    Some(match status.halt {
        Some(Halt::Lost(_)) if score.is_empty() => "Game over".to_owned(),
        Some(Halt::Lost(_)) => format!("{score} · Game over"),
        _ => score,
    })
}
