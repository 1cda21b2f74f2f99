//! A pack's crates, changed, in a temporary workspace that builds where the pack does.

use std::fs;
use std::process::Command;

use checker::cargo::Folders;
use checker::checkout::Checkout;
use checker::exit::Error;
use checker::new_package::way_to;
use parcel::{Files, in_folder};
use tempfile::TempDir;
use toml::{Table, Value};

use super::workspace;

/// With it, a check can film the game that fails.
pub(crate) const FILM_FEATURE: &str = "--features=lesson-kit/wire";

pub(crate) struct PackCopy {
    folder: TempDir,
    /// The subfolder of the copied crates. With the pack's own paths, Cargo would mix up the two builds.
    place: &'static str,
    builds_in: Folders,
}

impl PackCopy {
    /// The paths of `crates` begin with `crates/`.
    pub(crate) fn of(
        crates: Files,
        place: &'static str,
        pack: &Checkout,
        course: &Checkout,
    ) -> Result<Self, Error> {
        let folder = tempfile::tempdir().map_err(Error::cannot("make a temporary folder"))?;
        let mut manifest =
            workspace::with_the_course_at(pack, course, &way_to(course.root(), folder.path())?)?;
        manifest.retain(|key, _| ["workspace", "profile", "patch"].contains(&key));
        if let Some(members) = manifest.get_mut("workspace").and_then(Value::as_table_mut) {
            members.remove("default-members");
            members.insert("members".to_owned(), vec![format!("{place}/crates/*")].into());
        }

        let mut files = in_folder(place, crates);
        files.insert("Cargo.toml".to_owned(), Table::to_string(&manifest).into());
        for file in ["Cargo.lock", ".cargo/config.toml"] {
            let bytes = fs::read(pack.path(file)).map_err(Error::cannot(format!("read {file}")))?;
            files.insert(file.to_owned(), bytes);
        }
        parcel::write_all(&files, folder.path())
            .map_err(Error::cannot("write a temporary file"))?;
        Ok(Self { folder, place, builds_in: Folders::of(pack.root())? })
    }

    /// Makes a Cargo command run in the copy.
    pub(crate) fn redirect(&self, cargo: &mut Command) {
        self.builds_in.lend_to(cargo.current_dir(self.folder.path()));
    }

    /// What Cargo said, with the pack's own paths.
    pub(crate) fn with_plain_paths(&self, said: &str) -> String {
        said.replace(&format!("{}/", self.place), "")
    }
}
