//! Writes a zip file, and replaces none but an earlier one of the same kind.

use std::path::Path;

use checker::exit::Error;
use lesson_kit::Overwrite;
use parcel::{Files, Parcel};

/// An earlier one has a file called `landmark`. The answer says whether there is one.
pub(super) fn may_write(path: &Path, landmark: &str) -> Result<Overwrite, Error> {
    let is_earlier =
        |zip: Parcel| zip.entries.iter().any(|it| it.path.rsplit('/').next() == Some(landmark));
    if !path.exists() {
        Ok(Overwrite::No)
    } else if path.is_file() && Parcel::open(path).is_ok_and(is_earlier) {
        Ok(Overwrite::Yes)
    } else {
        let path = path.display();
        Err(Error::Unusable(format!(
            "{path} already exists, so it stays unchanged. Name another file with --out"
        )))
    }
}

pub(super) fn write(path: &Path, files: &Files, overwrite: Overwrite) -> Result<(), Error> {
    let saved = parcel::zip(files).and_then(|zip| lesson_kit::save(path, zip, overwrite));
    saved.map_err(Error::cannot(format!("write {}", path.display())))
}
