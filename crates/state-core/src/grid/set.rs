use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::quality::{FixedState, FoldHasher};
use serde::Serializer;
use serde::ser::SerializeSeq;

use crate::{Cell, work};

/// The standard `HashSet`, with a hasher of our own. Make one with `CellSet::default()` or
/// `collect()`.
pub type CellSet = HashSet<Cell, CellHasher>;

/// How a [`CellSet`] hashes. It is the same on every run, so that counts of [`work`] repeat.
#[derive(Debug, Default)]
// Foldhash's `fast` hasher gives neighbouring cells similar hashes, and so slows the set.
pub struct CellHasher(FixedState);

impl BuildHasher for CellHasher {
    type Hasher = FoldHasher<'static>;

    #[inline]
    fn build_hasher(&self) -> Self::Hasher {
        self.0.build_hasher()
    }
}

/// Cloning a set compares and hashes nothing. But it clones the hasher, so it is counted here.
impl Clone for CellHasher {
    fn clone(&self) -> Self {
        work::note_set_cloned();
        Self::default()
    }
}

/// Prints a set in order, since nothing may depend on the order in which a hash set keeps it.
/// For `#[serde(serialize_with = "serialize_sorted")]`.
pub fn serialize_sorted<S: Serializer>(cells: &CellSet, serializer: S) -> Result<S::Ok, S::Error> {
    // The length goes first, so a reader that wants only that avoids the sorting.
    let mut list = serializer.serialize_seq(Some(cells.len()))?;
    let mut sorted: Vec<&Cell> = cells.iter().collect();
    sorted.sort_unstable();
    sorted.iter().try_for_each(|cell| list.serialize_element(cell))?;
    list.end()
}
