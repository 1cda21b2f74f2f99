//! The part of the lab's child that a save leaves alone, and so need not compile again.

use lesson_kit::Pack;
use session::Catalog;

/// The course's games, by the library's rules.
pub fn catalog() -> Catalog {
    let mut catalog = Catalog::default();
    course_pack::StateOverTime::list(&mut catalog);
    catalog
}
