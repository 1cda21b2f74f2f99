//! Any state as plain data. Comparisons, replay files, the inspector and the survey all read this.
//!
//! JSON's own values would not do. They lose infinity, refuse a map whose keys are cells, and treat
//! the random order of a hash set as part of the state.

mod from_debug;
mod from_serde;
mod to_serde;
mod value;

pub use value::{Data, Fields, path_to};
pub(crate) use value::{lines, quoted};
