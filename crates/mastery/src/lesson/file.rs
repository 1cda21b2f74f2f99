//! The state as a replay file gives it: the living cells as a list, not the whole grid.

use lesson_kit::Refusal;
use serde::ser::{SerializeSeq, SerializeStruct};
use serde::{Deserialize, Serialize, Serializer};
use state_core::{Cell, Game};

use crate::{Life, State, living};

/// The `[start]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    cells: Option<Vec<Cell>>,
    generation: Option<u32>,
    population: Option<usize>,
}

impl Start {
    pub(super) fn applied_to(self, game: &Life) -> Result<State, Refusal> {
        let board = game.config.board();
        if let Some(cell) = self.cells.iter().flatten().find(|&&cell| !board.contains(cell)) {
            let size = format!("{} columns and {} rows", board.width, board.height);
            return Err(Refusal::new("cells", format!("has {cell}, off the board of {size}")));
        }
        let state = self.cells.map_or_else(|| game.start(), |cells| State::new(board, cells));
        Ok(State {
            generation: self.generation.map_or(state.generation, u64::from),
            population: self.population.unwrap_or(state.population),
            ..state
        })
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("State", 3)?;
        fields.serialize_field("cells", &Living(self))?;
        fields.serialize_field("generation", &self.generation)?;
        fields.serialize_field("population", &self.population)?;
        fields.end()
    }
}

struct Living<'a>(&'a State);

impl Serialize for Living<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The length goes first, so a reader that wants only that avoids the search.
        let mut list = serializer.serialize_seq(Some(self.0.population))?;
        let mut cells = living(&self.0.cells);
        cells.sort_unstable();
        cells.iter().try_for_each(|cell| list.serialize_element(cell))?;
        list.end()
    }
}
