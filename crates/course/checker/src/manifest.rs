//! Reads a `Cargo.toml`, for a workspace that is made from another.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::exit::Error;

pub fn read(file: &Path) -> Result<Table, Error> {
    let text =
        fs::read_to_string(file).map_err(Error::cannot(format!("read {}", file.display())))?;
    text.parse().map_err(|why| Error::Unusable(format!("{}: {why}", file.display())))
}

/// Its `[workspace.dependencies]`, with `prefix` before each path.
pub fn shared_dependencies(mut manifest: Table, prefix: &str) -> Table {
    shared_paths(&mut manifest).for_each(|path| *path = format!("{prefix}/{path}"));
    shared_in(&mut manifest).map(std::mem::take).unwrap_or_default()
}

/// The `path` of each of its `[workspace.dependencies]` that has one.
pub fn shared_paths(manifest: &mut Table) -> impl Iterator<Item = &mut String> {
    let dependencies = shared_in(manifest).into_iter().flat_map(Table::iter_mut);
    dependencies.filter_map(|(_, dependency)| match dependency.get_mut("path")? {
        Value::String(path) => Some(path),
        _ => None,
    })
}

fn shared_in(manifest: &mut Table) -> Option<&mut Table> {
    manifest.get_mut("workspace")?.get_mut("dependencies")?.as_table_mut()
}

/// A dependency on the crate in this folder.
pub fn at_path(path: String) -> Value {
    Table::from_iter([("path".to_owned(), path.into())]).into()
}
