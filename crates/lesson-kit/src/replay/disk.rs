//! Getting files on and off the disk without losing any.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::ReplayError;
use super::limits::MAX_BYTES;

/// The text of a replay file. No more than the limit is ever read.
pub fn read_replay(path: &Path) -> Result<String, ReplayError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ReplayError::whole_file(format!("cannot be read: {error}")))?;
    super::Document::text_of(bytes)
}

/// Whether a save may take the place of a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// It may.
    Yes,
    /// It fails with [`io::ErrorKind::AlreadyExists`].
    No,
}

/// Writes a file whole or not at all: a full disk or Ctrl+C leaves any older file as it was.
pub fn save(path: &Path, contents: impl AsRef<[u8]>, overwrite: Overwrite) -> io::Result<()> {
    // The draft is renamed into place, which would replace a device or a pipe.
    if overwrite == Overwrite::Yes && path.metadata().is_ok_and(|old| !old.is_file()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any file is, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".saving-")
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    draft.as_file().sync_all()?;
    match overwrite {
        Overwrite::Yes => draft.persist(path)?,
        Overwrite::No => draft.persist_noclobber(path)?,
    };
    Ok(())
}
