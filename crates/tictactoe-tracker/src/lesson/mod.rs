//! What the lab, the tests and replay files need to know of the game. None of it is the game.

mod print;
mod random;

use lesson_kit::view::View;
use lesson_kit::{Lesson, MAX_SIDE, Refusal, cell_word};
use serde::de::IgnoredAny;

pub use random::random_play;

use crate::{Config, Decision, Key, Line, Play, State, TicTacToe};

/// Random play uses at most this many rows and columns, so that listing its keys is always cheap.
const RANDOM_SIDE: usize = 8;

impl Lesson for TicTacToe {
    const NAME: &'static str = "tictactoe";

    type Config = Config;
    type Start = IgnoredAny;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("size", config.size, 1..=MAX_SIDE as usize)?;
        Ok(Self::new(config.size))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn keys(&self) -> Vec<Key> {
        let side = self.config.size.min(RANDOM_SIDE);
        let cells = (0..side).flat_map(|row| Line::Row(row).cells(side));
        cells.map(|(row, column)| Key::Mark { row, column }).chain([Key::Undo]).collect()
    }

    fn key_word(key: Key) -> String {
        match key {
            Key::Mark { row, column } => cell_word::write(row, column),
            Key::Undo => "undo".to_owned(),
        }
    }

    fn key_for(&self, word: &str) -> Option<Key> {
        if word == "undo" {
            return Some(Key::Undo);
        }
        let cell = cell_word::read(word)?;
        Some(Key::Mark { row: cell.row as usize, column: cell.column as usize })
    }

    fn key_words(&self) -> Vec<String> {
        [cell_word::EXAMPLE, "undo"].map(String::from).to_vec()
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match decision {
            Decision::Rest => "Do nothing: no move is waiting.".to_owned(),
            Decision::Refuse(why) => format!("Do nothing: {why}."),
            Decision::Mark(play) => format!("Put {play}."),
            Decision::Undo(play) => format!("Take back the {play}."),
        }
    }

    fn rests(decision: &Decision) -> bool {
        matches!(decision, Decision::Rest | Decision::Refuse(_))
    }

    fn heap_bytes(&self, state: &State) -> usize {
        let size = self.config.size;
        size * size + 4 * size * size_of::<usize>() + state.plays.capacity() * size_of::<Play>()
    }

    // `course new --from` leaves out the rest of this block.
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn costs() -> Vec<Cost<Self>> {
        costs::all()
    }
}

// `course new --from` leaves out the rest of this file.
mod costs;
mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::{Cost, Mistake};

#[doc(hidden)]
pub use costs::race;
