use std::any;

use lesson_kit::playback::{Ending, Request};
use lesson_kit::{Cost, CostTable, Document, Lesson, Planted};

use crate::playback;

/// A game with its type taken away, so that all of them fit in one list.
#[derive(Clone)]
pub(crate) struct ListedGame {
    pub(crate) name: &'static str,
    type_name: fn() -> &'static str,
    pub(crate) replay: fn(Document, &Planted, &Request) -> Ending,
    /// The name of each, what it does and why it is tempting.
    pub(crate) mistakes: fn() -> Vec<[&'static str; 3]>,
    pub(crate) costs: fn() -> Vec<CostTable>,
}

impl ListedGame {
    pub(crate) fn of<G: Lesson>() -> Self {
        Self {
            name: G::NAME,
            type_name: any::type_name::<G>,
            replay: playback::play::<G>,
            mistakes: || G::mistakes().iter().map(|it| [it.name, it.does, it.tempting]).collect(),
            costs: || G::costs().iter().map(Cost::table).collect(),
        }
    }

    /// Whether this is the path of its type.
    pub(crate) fn is_at(&self, path: &'static str) -> bool {
        // Only the ends are compared, since a type can be reached by more than one path.
        let ends = |path: &'static str| (path.split("::").next(), path.rsplit("::").next());
        ends((self.type_name)()) == ends(path)
    }
}
