use std::collections::VecDeque;

use serde::{Deserialize, Serialize, Serializer};
use state_core::{Cell, CellSet};

/// The snake's cells, kept twice, because a tick asks two kinds of question about them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Vec<Cell>")]
pub struct Body {
    /// Head first. Answers "which end is which?", and changes at either end in one step.
    pub order: VecDeque<Cell>,
    /// The same cells. Answers "is the snake here?" in one step, however long it is.
    pub taken: CellSet,
}

impl Body {
    /// The front cell.
    pub fn head(&self) -> Cell {
        *self.order.front().expect("a snake has at least one cell")
    }

    /// The last cell.
    pub fn tail(&self) -> Cell {
        *self.order.back().expect("a snake has at least one cell")
    }
}

impl From<Vec<Cell>> for Body {
    fn from(head_first: Vec<Cell>) -> Self {
        Self { taken: head_first.iter().copied().collect(), order: head_first.into() }
    }
}

/// The set says nothing new, so only the order is printed.
impl Serialize for Body {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.order.serialize(serializer)
    }
}
