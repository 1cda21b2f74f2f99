//! The `Cargo.toml` at the top of a teacher's pack, which alone says where the course is.

use std::fs;
use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::new_package::way_to;
use toml::{Table, Value};

pub(crate) fn read(file: &Path) -> Result<Table, Error> {
    let text =
        fs::read_to_string(file).map_err(Error::cannot(format!("read {}", file.display())))?;
    text.parse().map_err(|why| Error::Unusable(format!("{}: {why}", file.display())))
}

/// The course's own shared dependencies. With these, a crate builds alike here and in a checkout.
pub(crate) fn dependencies(course: &Checkout, pack_folder: &Path) -> Result<Table, Error> {
    let way = way_to(course.root(), pack_folder)?;
    let mut manifest = read(&course.path("Cargo.toml"))?;
    paths_in(&mut manifest).for_each(|path| *path = format!("{way}/{path}"));
    let mut shared = shared_in(&mut manifest).map(std::mem::take).unwrap_or_default();
    let path = Value::from(format!("{way}/crates/course"));
    shared.insert("course".to_owned(), Table::from_iter([("path".to_owned(), path)]).into());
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
    for path in paths_in(&mut manifest) {
        let whole = pack.path(path).canonicalize().unwrap_or_default();
        if let Ok(below) = whole.strip_prefix(&course) {
            *path = format!("{way}/{}", below.display()).replace('\\', "/");
        }
    }
    Ok(manifest)
}

fn shared_in(manifest: &mut Table) -> Option<&mut Table> {
    manifest.get_mut("workspace")?.get_mut("dependencies")?.as_table_mut()
}

fn paths_in(manifest: &mut Table) -> impl Iterator<Item = &mut String> {
    let dependencies = shared_in(manifest).into_iter().flat_map(Table::iter_mut);
    dependencies.filter_map(|(_, dependency)| match dependency.get_mut("path")? {
        Value::String(path) => Some(path),
        _ => None,
    })
}
