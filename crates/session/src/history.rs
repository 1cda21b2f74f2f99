//! A game's keys as words, which outlive the code that they were played on.

use std::collections::BTreeSet;

use lesson_kit::wire::{Name, interned};
use lesson_kit::{Button, Lesson, Replay, text};
use serde::{Deserialize, Serialize};
use state_core::Input;

use crate::{Place, SavedGame};

const EMPTY_SCRIPT: &str = "\nscript = \"\"\n";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History {
    #[serde(deserialize_with = "interned")]
    pub(crate) title: Name,
    /// The replay file, with an empty script and no `[expect]`.
    pub(crate) unplayed: String,
    /// Each input, as `+up` or `-up`, after the number of ticks that came before it.
    pub(crate) inputs: Vec<(u32, String)>,
    pub(crate) ticks: u32,
}

/// The end of a history, for whoever has the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HistoryTail {
    /// How many inputs come before these.
    known: usize,
    history: History,
}

pub(crate) fn word_of<G: Lesson>(input: Input<Button<G::Key>>) -> String {
    match input {
        Input::Press(button) => format!("+{}", button.word::<G>()),
        Input::Release(button) => format!("-{}", button.word::<G>()),
    }
}

impl HistoryTail {
    pub(crate) fn of<G: Lesson>(replay: &Replay<G>, title: Name, known: Option<usize>) -> Self {
        let word = |&(tick, input): &_| (tick, word_of::<G>(input));
        let unplayed = known.is_none().then(|| {
            let mut unplayed = replay.unplayed();
            unplayed.about.clone_from(&replay.about);
            unplayed.to_string()
        });
        let (known, ticks) = (known.unwrap_or(0), replay.script.ticks());
        let inputs = replay.script.inputs()[known..].iter().map(word).collect();
        Self {
            known,
            history: History { title, unplayed: unplayed.unwrap_or_default(), inputs, ticks },
        }
    }

    /// How many inputs there are with it.
    pub(crate) fn known_after(&self) -> usize {
        self.known + self.history.inputs.len()
    }
}

impl History {
    pub(crate) fn extend(&mut self, HistoryTail { known, history }: HistoryTail) {
        if !history.unplayed.is_empty() {
            self.unplayed = history.unplayed;
        }
        self.inputs.truncate(known);
        self.inputs.extend(history.inputs);
        (self.title, self.ticks) = (history.title, history.ticks);
    }

    /// Takes out each input whose key is unknown, and returns the words of those keys.
    pub(crate) fn keep_known_keys(&mut self, is_known: impl Fn(&str) -> bool) -> BTreeSet<String> {
        let words: BTreeSet<&str> = self.inputs.iter().map(|(_, input)| &input[1..]).collect();
        let unknown = words.into_iter().filter(|word| !is_known(word));
        let unknown: BTreeSet<String> = unknown.map(str::to_owned).collect();
        self.inputs.retain(|(_, input)| !unknown.contains(&input[1..]));
        unknown
    }

    /// As a replay file.
    pub(crate) fn text(&self) -> String {
        let (mut script, mut now) = (String::new(), 0);
        let inputs = self.inputs.iter().map(|(tick, input)| (*tick, input.as_str()));
        for (tick, input) in inputs.chain([(self.ticks, "")]) {
            if tick > now {
                script += &format!("tick*{} ", tick - now);
            }
            (script, now) = (script + input + " ", tick);
        }
        let line = format!("\nscript = {}\n", text::json(&script.trim()));
        self.unplayed.replacen(EMPTY_SCRIPT, &line, 1)
    }

    pub(crate) fn saved(&self, place: Place) -> SavedGame {
        let Self { title, ticks, .. } = *self;
        SavedGame {
            title,
            text: self.text(),
            place,
            ticks,
            is_blank: ticks == 0 && self.inputs.is_empty(),
            as_new: None,
            fork: None,
            last_keys: Vec::new(),
            outcome: String::new(),
        }
    }
}
