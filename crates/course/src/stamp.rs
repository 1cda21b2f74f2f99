//! Tells whether any source file has been saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// Some files, each with its date.
#[derive(Default, PartialEq)]
pub(crate) struct Stamp(Vec<(PathBuf, Option<SystemTime>)>);

impl Stamp {
    /// Of the source in `tops`, but for that in folders with a name in `left_out`.
    pub(crate) fn of(root: &Path, tops: &[&str], left_out: &[&str]) -> Self {
        let is_wanted = |it: &DirEntry| left_out.iter().all(|name| it.file_name() != *name);
        let walk = |top| WalkDir::new(root.join(top)).sort_by_file_name().into_iter();
        let files = tops.iter().flat_map(|top| walk(top).filter_entry(is_wanted)).flatten();
        // Not an editor's swap files and backups.
        let is_source =
            |it: &DirEntry| it.path().extension().is_some_and(|end| end == "rs" || end == "toml");
        let date = |file: &DirEntry| file.metadata().ok()?.modified().ok();
        Self(files.filter(is_source).map(|file| (file.path().to_owned(), date(&file))).collect())
    }
}
