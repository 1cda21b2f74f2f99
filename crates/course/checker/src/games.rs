use std::any;

use lesson_kit::playback::{Ending, Request};
use lesson_kit::{Cost, CostTable, Document, Lesson, Planted};
use serde::{Deserialize, Serialize};

use crate::playback;

/// A game with its type taken away, so that all of them fit in one list.
#[derive(Clone)]
pub struct ListedGame {
    pub name: &'static str,
    pub replay: fn(Document, &Planted, &Request) -> Ending,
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

    /// Whether this is the path of its type.
    pub fn is_at(&self, path: &str) -> bool {
        // Only the ends are compared, since a type can be reached by more than one path.
        let own = &self.type_name;
        own.split("::").next() == path.split("::").next()
            && own.rsplit("::").next() == path.rsplit("::").next()
    }
}
