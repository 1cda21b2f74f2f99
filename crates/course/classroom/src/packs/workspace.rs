//! The `Cargo.toml` at the top of a teacher's pack, which alone says where the course is.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
pub(crate) use checker::manifest::read;
use checker::manifest::{at_path, shared_dependencies, shared_paths};
use checker::new_package::way_to;
use toml::Table;

/// The course's own shared dependencies. With these, a crate builds alike here and in a checkout.
pub(crate) fn dependencies(course: &Checkout, pack_folder: &Path) -> Result<Table, Error> {
    let way = way_to(course.root(), pack_folder)?;
    let mut shared = shared_dependencies(read(&course.path("Cargo.toml"))?, &way);
    shared.insert("course".to_owned(), at_path(format!("{way}/crates/course")));
    Ok(shared)
}

/// The pack's manifest, for a copy of the pack from which `way` leads to the course.
pub(crate) fn with_the_course_at(
    pack: &Checkout,
    course: &Checkout,
    way: &str,
) -> Result<Table, Error> {
    let mut manifest = read(&pack.path("Cargo.toml"))?;
    let course = course.root().canonicalize()?;
    for path in shared_paths(&mut manifest) {
        let whole = pack.path(path).canonicalize().unwrap_or_default();
        if let Ok(below) = whole.strip_prefix(&course) {
            *path = format!("{way}/{}", below.display()).replace('\\', "/");
        }
    }
    Ok(manifest)
}
