//! Any state as plain data, to compare and to print.
//!
//! JSON's own values would not do. They lose infinity, refuse a map whose keys are cells, and take
//! the chance order of a hash set for part of the state.

mod builder;
mod order;
mod reader;
mod value;

pub use order::{entries_in_order, items_in_order};
pub(crate) use value::{Data, Fields, lines, quoted};
