//! Pages that need no other file and no network.

mod class;
mod feedback;
mod page;

pub(crate) use class::class;
pub(crate) use feedback::feedback;
