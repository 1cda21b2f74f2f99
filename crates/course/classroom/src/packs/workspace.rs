//! The `Cargo.toml` at the top of a teacher's pack, which alone says where the course is.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::manifest::{at_path, read, shared_dependencies, shared_paths};
use checker::new_package::way_to;
use parcel::Files;
use toml::Table;

/// The course's own shared dependencies. With these, a crate builds alike here and in a checkout.
pub(crate) fn dependencies(course: &Checkout, pack_folder: &Path) -> Result<Table, Error> {
    let way = way_to(course.root(), pack_folder)?;
    let mut shared = shared_dependencies(read(&course.path("Cargo.toml"))?, &way);
    shared.insert("course".to_owned(), at_path(format!("{way}/crates/course")));
    Ok(shared)
}

/// The lines of `[workspace.dependencies]` for a pack of these files. A path that none of its crates
/// uses is left out, since the course may move that folder.
pub(crate) fn dependency_lines(shared: &Table, files: &Files) -> String {
    let manifests = files.iter().filter(|(path, _)| path.ends_with("Cargo.toml"));
    let text = String::from_iter(manifests.map(|(_, bytes)| String::from_utf8_lossy(bytes)));
    let is_used = |name: &str| text.lines().any(|line| line.split(['.', ' ']).next() == Some(name));
    let kept = shared.iter().filter(|(name, source)| source.get("path").is_none() || is_used(name));
    kept.map(|(name, source)| format!("{name} = {source}\n")).collect()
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
