//! A few files, whole in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::reading::{EntryKind, Parcel};

const MAX_BYTES: u64 = 100_000_000;

/// Each file's contents, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The plain files of a folder or a zip file whose paths are wanted.
pub fn read_all(from: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<Files> {
    let (mut parcel, mut files, mut total) = (Parcel::open(from)?, Files::new(), 0);
    for entry in parcel.entries.clone() {
        if entry.kind == EntryKind::File && is_wanted(&entry.path) {
            let bytes = parcel.read(&entry, MAX_BYTES);
            let bytes =
                bytes.map_err(|why| io::Error::other(format!("{:?}: {why}", entry.path)))?;
            total += bytes.len() as u64;
            if total > MAX_BYTES {
                let most = MAX_BYTES / 1_000_000;
                return Err(io::Error::other(format!("it holds more than {most} MB")));
            }
            files.insert(entry.path, bytes);
        }
    }
    Ok(files)
}

/// The same files, with `folder` before each path.
pub fn in_folder(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect()
}

pub fn write_all(files: &Files, folder: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(path, bytes)| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    })
}

/// Every file gets zip's earliest date. A real one has no time zone, so it could lie in the
/// reader's future, and Cargo would then build everything again each time.
pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        let mode = if is_script(contents) { 0o755 } else { 0o644 };
        zip.start_file(path, SimpleFileOptions::DEFAULT.unix_permissions(mode))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn is_script(contents: &[u8]) -> bool {
    contents.starts_with(b"#!/")
}
