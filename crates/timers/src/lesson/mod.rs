//! What the lab, the tests and replay files need to know of the download. None of it is the download.

mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::view::View;
use lesson_kit::{Lesson, Mistake, RandomPlay, Refusal, StartTable};
use proptest::prelude::*;

use crate::{Config, Decision, Download, Key, Request};

impl Lesson for Download {
    const NAME: &'static str = "download";
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("size", config.size, 1..=2000)?;
        Refusal::unless_within("time_out", config.time_out, 1..=10_000)?;
        Refusal::unless_within("first_wait", config.first_wait, 1..=10_000)?;
        Refusal::unless_within("most_time_outs", config.most_time_outs, 1..=16)?;
        Ok(Self::new(config))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::Start, Key::Cancel, Key::Piece(1), Key::Piece(2), Key::Piece(3)]
    }

    /// A script may name any try.
    fn key_for(&self, word: &str) -> Option<Key> {
        match word.strip_prefix("piece(").and_then(|rest| rest.strip_suffix(')')) {
            Some(number) => number.parse().ok().map(Key::Piece),
            None => self.keys().into_iter().find(|&key| Self::key_word(key) == word),
        }
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match *decision {
            Decision::Rest => "Do nothing: no download is active.".to_owned(),
            Decision::CountDown => "Lower the timer.".to_owned(),
            Decision::Send(Request { number, from }) => {
                format!("Send try {number}, which leaves out the {from} pieces that are here.")
            }
            Decision::Receive { pieces, ticks_left } => {
                format!("Add {pieces} to the pieces, and set the timer to {ticks_left}.")
            }
            Decision::BackOff(ticks) => format!("End this try, and set the timer to {ticks}."),
            Decision::GiveUp => "End this try, and give up.".to_owned(),
            Decision::Cancel => "Cancel.".to_owned(),
        }
    }

    fn rests(decision: &Decision) -> bool {
        *decision == Decision::Rest
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}

/// Small files and short timers, so that a few keys reach every phase.
pub fn random_play() -> RandomPlay<Download> {
    let configs = (1..=4_u32, 1..=3_u32, 1..=2_u32, 1..=4_u32);
    let games = configs.prop_map(|(size, time_out, first_wait, most_time_outs)| {
        Download::new(Config { size, time_out, first_wait, most_time_outs })
    });
    RandomPlay::new(games).scripts(30, 4)
}
