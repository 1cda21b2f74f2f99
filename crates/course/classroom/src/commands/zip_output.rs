//! Writes a zip file, and replaces none but an earlier one of the same kind.

use std::path::Path;

use checker::exit::Error;
use checker::replacing;
use lesson_kit::Overwrite;
use parcel::{Files, Parcel};

/// A zip file that is there may be replaced only if it has a file called `landmark`.
pub(super) fn may_write(path: &Path, landmark: &str) -> Result<Overwrite, Error> {
    let is_earlier =
        |zip: Parcel| zip.entries.iter().any(|it| it.path.rsplit('/').next() == Some(landmark));
    let is_spare = || Parcel::open(path).is_ok_and(is_earlier);
    replacing::may_write(path, is_spare, "Name another file with --out")
}

pub(super) fn write(path: &Path, files: &Files, overwrite: Overwrite) -> Result<(), Error> {
    let saved = parcel::zip(files).and_then(|zip| lesson_kit::save(path, zip, overwrite));
    saved.map_err(Error::cannot(format!("write {}", path.display())))
}
