//! The files that are brought in, and those that are there already.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use parcel::{Files, is_turn_lock};

/// Every release has this file.
pub(crate) const COURSE_MANIFEST: &str = "crates/course/Cargo.toml";
/// The folders in `crates` whose code has moved. The workspace's `exclude` has the same list.
const MOVED_CRATES: [&str; 8] =
    ["checker", "classroom", "figures", "launcher", "life-rle", "live", "my-code", "parcel"];

/// The files of a zip or a folder, from the one folder in it that holds a path like `landmark`.
pub(crate) fn read(source: &Path, is_landmark: fn(&str) -> bool, kind: &str) -> Result<Files> {
    let shown = source.display();
    let files =
        parcel::read_all(source, |_| true).with_context(|| format!("cannot read {shown}"))?;
    let top_of = |path: &String| {
        let (top, _) = path.rsplit_once("crates/")?;
        is_landmark(&path[top.len()..]).then(|| top.to_owned())
    };
    let Some(top) = files.keys().filter_map(top_of).min_by_key(String::len) else {
        bail!("{shown} is not {kind}");
    };
    let below = |(path, bytes): (String, _)| Some((path.strip_prefix(&top)?.to_owned(), bytes));
    Ok(files.into_iter().filter_map(below).collect())
}

/// The files of a checkout that an update may remove, and whichever of these paths it has.
pub(crate) fn in_checkout<'a>(
    root: &Path,
    paths: impl Iterator<Item = &'a String>,
) -> Result<Files> {
    let mut files = parcel::read_all(root, is_always_read).context("cannot read the checkout")?;
    // By name, since the walk passes over links, and an answer may be behind one.
    for path in paths.filter(|path| !is_turn_lock(path)) {
        match fs::read(root.join(path)) {
            Ok(bytes) => drop(files.insert(path.clone(), bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => bail!("cannot read {path}: {error}"),
        }
    }
    Ok(files)
}

pub(crate) fn is_always_read(path: &str) -> bool {
    [".rs", "/plan.md", "/earlier-starters.txt"].iter().any(|end| path.ends_with(end))
        || is_turn_lock(path)
        || is_in_a_moved_crate(path)
}

pub(crate) fn is_in_a_moved_crate(path: &str) -> bool {
    MOVED_CRATES.iter().any(|name| path.starts_with(&format!("crates/{name}/")))
}

/// Without the marks and line endings that editors differ on.
pub(crate) fn normalised(bytes: &[u8]) -> Vec<u8> {
    match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').replace("\r\n", "\n").into(),
        Err(_) => bytes.to_vec(),
    }
}

pub(crate) fn is_same_text(one: Option<&Vec<u8>>, other: Option<&Vec<u8>>) -> bool {
    one == other || one.map(|it| normalised(it)) == other.map(|it| normalised(it))
}

/// Each line is an exercise's id, and the hash of a starter that it once had.
pub(crate) fn earlier_starters<'a>(
    files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>,
) -> Vec<String> {
    let lists = files.filter(|(path, _)| path.ends_with("/earlier-starters.txt"));
    let text: String = lists.map(|(_, bytes)| String::from_utf8_lossy(bytes) + "\n").collect();
    text.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).map(str::to_owned).collect()
}
