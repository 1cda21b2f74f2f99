use std::any::Any;
use std::sync::Arc;

use crate::{Lesson, Mistake};

/// The bugs that packs have [planted](crate::Contents::planted), for any number of games.
#[derive(Clone, Default)]
pub struct Planted(Vec<Arc<dyn Any + Send + Sync>>);

impl Planted {
    /// Plants more in one game.
    pub fn add<G: Lesson>(&mut self, bugs: Vec<Mistake<G>>) {
        self.0.push(Arc::new(bugs));
    }

    /// All that a file of this game may name: its classic mistakes, and then its planted bugs.
    pub fn with_mistakes<G: Lesson>(&self) -> Vec<Mistake<G>> {
        let planted = self.0.iter().filter_map(|bugs| bugs.downcast_ref::<Vec<Mistake<G>>>());
        G::mistakes().into_iter().chain(planted.flatten().cloned()).collect()
    }
}
