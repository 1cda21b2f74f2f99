//! Windows lets nothing replace a program that is running, so an open `watch` would stop every
//! build of `course`. What runs is therefore a copy.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io, process};

/// Each build is copied once, since a virus scanner takes its time over every new program.
pub(crate) fn copy_of(program: &Path) -> io::Result<PathBuf> {
    let built = fs::metadata(program)?.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let copies = program.with_file_name("running");
    let folder = copies.join(built.as_nanos().to_string());
    let copy = folder.join(program.file_name().unwrap_or_default());
    if copy.exists() {
        return Ok(copy);
    }
    fs::create_dir_all(&folder)?;
    for older in fs::read_dir(&copies)?.flatten().filter(|it| it.path() != folder) {
        // One that Windows refuses to remove goes after the next build.
        let _ = fs::remove_dir_all(older.path());
    }
    let unfinished = copy.with_extension(process::id().to_string());
    fs::copy(program, &unfinished)?;
    match fs::rename(&unfinished, &copy) {
        // Another command may have made the copy first, and be running it.
        Err(error) if !copy.exists() => Err(error),
        _ => Ok(copy),
    }
}
