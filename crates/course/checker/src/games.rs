//! What `course` knows of each game.

use std::any;

use lesson_kit::playback::{ReplayRequest, ReplayResult};
use lesson_kit::{Cost, CostTable, Document, Lesson, Planted};
use serde::{Deserialize, Serialize};

use crate::playback;

/// A game with its type erased, so that all games fit in one list.
#[derive(Clone)]
pub struct ListedGame {
    pub name: &'static str,
    pub replay: fn(Document, &Planted, &ReplayRequest) -> ReplayResult,
    /// The name of each, what it does and why it is tempting.
    pub mistakes: fn() -> Vec<[&'static str; 3]>,
    pub costs: fn() -> Vec<CostTable>,
}

impl ListedGame {
    pub fn of<G: Lesson>() -> Self {
        Self {
            name: G::NAME,
            replay: playback::play::<G>,
            mistakes: || G::mistakes().iter().map(|it| [it.name, it.does, it.tempting]).collect(),
            costs: || G::costs().iter().map(Cost::table).collect(),
        }
    }
}

/// A game's name and its type, which is all that is known of one that a handout brings.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameName {
    pub name: String,
    pub type_name: String,
}

impl GameName {
    pub fn of<G: Lesson>() -> Self {
        Self { name: G::NAME.to_owned(), type_name: any::type_name::<G>().to_owned() }
    }

    /// The crate that has its type, as Rust code spells it.
    pub fn crate_name(&self) -> &str {
        self.type_name.split("::").next().unwrap_or_default()
    }

    /// The name of its type, with no path.
    pub fn short_type(&self) -> &str {
        self.type_name.rsplit("::").next().unwrap_or_default()
    }

    /// Whether this is the path of its type.
    pub fn is_at(&self, path: &str) -> bool {
        // Only the ends are compared, since a type can be reached by more than one path.
        path.split("::").next() == Some(self.crate_name())
            && path.rsplit("::").next() == Some(self.short_type())
    }
}
