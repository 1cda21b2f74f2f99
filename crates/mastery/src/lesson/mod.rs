//! What the lab, the tests and replay files need to know of the game. None of it is the game.

mod file;
mod random;

use lesson_kit::view::View;
use lesson_kit::{Lesson, MAX_SIDE, Refusal, cell_word};
use state_core::{Board, Cell};

pub use random::random_play;

use crate::state::population;
use crate::{Config, Decision, Life, State};

/// Random play uses at most this many rows and columns, so that listing its keys is always cheap.
const RANDOM_SIDE: i32 = 8;

impl Lesson for Life {
    const NAME: &'static str = "life";
    const SETS: &'static [&'static str] = &["cells"];

    type Config = Config;
    type Start = file::Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 3..=MAX_SIDE)?;
        Refusal::unless_within("height", config.height, 3..=MAX_SIDE)?;
        Ok(Self::new(config))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn start_from(&self, start: Self::Start) -> Result<State, Refusal> {
        start.applied_to(self)
    }

    fn keys(&self) -> Vec<Cell> {
        let Config { width, height, .. } = self.config;
        Board::new(width.min(RANDOM_SIDE), height.min(RANDOM_SIDE)).cells().collect()
    }

    fn key_word(cell: Cell) -> String {
        cell_word::write(cell.row, cell.column)
    }

    fn key_for(&self, word: &str) -> Option<Cell> {
        cell_word::read(word)
    }

    fn key_words(&self) -> Vec<String> {
        vec![cell_word::EXAMPLE.to_owned()]
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match decision {
            Decision::Toggle(cells) => match cells[..] {
                [] => "Do nothing: the toggles cancel out.".to_owned(),
                [cell] => format!("Toggle {cell}, and stay in this generation."),
                _ => format!("Toggle {} cells, and stay in this generation.", cells.len()),
            },
            Decision::Advance(next) => {
                format!("Go on to the next generation, with a population of {}.", population(next))
            }
        }
    }

    fn rests(decision: &Decision) -> bool {
        matches!(decision, Decision::Toggle(cells) if cells.is_empty())
    }

    fn heap_bytes(&self, state: &State) -> usize {
        state.cells.board().area()
    }

    // `course new --from` leaves out the rest of this block.
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}

// `course new --from` leaves out the rest of this file.
mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::Mistake;
