//! A copy of the course's source, as it was when `course` last worked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

const SOURCE: [&str; 4] = ["Cargo.toml", "Cargo.lock", ".cargo", "crates"];
/// `course` is built from nothing in these folders.
const LEFT_OUT: [&str; 5] = ["exercises", "tests", "benches", "examples", "target"];
const STAMP: &str = "updated";

pub(crate) struct LastGood<'a> {
    root: &'a Path,
    copy: PathBuf,
}

impl<'a> LastGood<'a> {
    pub(crate) fn of(root: &'a Path) -> Self {
        Self { root, copy: root.join(".course/last-good") }
    }

    /// Those that differ from their copies, or are new or gone. Paths lead from the top.
    pub(crate) fn changed_files(&self) -> Vec<PathBuf> {
        let mut files = BTreeSet::new();
        for top in [self.root, &self.copy] {
            SOURCE.iter().for_each(|path| gather(top, path.as_ref(), &mut files));
        }
        let differs = |file: &PathBuf| {
            fs::read(self.root.join(file)).ok() != fs::read(self.copy.join(file)).ok()
        };
        files.into_iter().filter(differs).collect()
    }

    /// Those of them that are in a lesson's `src`, and have a copy to go back to.
    pub(crate) fn edited_lesson_files<'f>(&self, changed: &'f [PathBuf]) -> Vec<&'f Path> {
        let is_edited = |file: &&Path| {
            let lesson = lesson_of(file);
            file.starts_with(lesson.join("src"))
                && self.root.join(lesson).join("exercises").is_dir()
                && self.copy.join(file).is_file()
        };
        changed.iter().map(PathBuf::as_path).filter(is_edited).collect()
    }

    /// Whether this program is there, and nothing has built it again since the copy was made.
    pub(crate) fn has_built(&self, program: &Path) -> bool {
        let date = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        date(program)
            .zip(date(&self.copy.join(STAMP)))
            .is_some_and(|(built, copied)| built <= copied)
    }

    pub(crate) fn update(&self, changed: &[PathBuf]) -> io::Result<()> {
        for file in changed {
            match self.root.join(file) {
                original if original.exists() => copy(&original, &self.copy.join(file))?,
                _ => fs::remove_file(self.copy.join(file))?,
            }
        }
        fs::write(self.copy.join(STAMP), "This file's date is that of the copy.\n")
    }

    /// Returns the folder in which the edited files are kept, from the top.
    pub(crate) fn put_back(&self, edited: &[&Path]) -> io::Result<PathBuf> {
        let mut folders =
            (1..).map(|number| PathBuf::from(format!(".course/backups/src-{number}")));
        let backup =
            folders.find(|it| !self.root.join(it).exists()).expect("numbers do not run out");
        for file in edited.iter().filter(|file| self.root.join(file).exists()) {
            copy(&self.root.join(file), &self.root.join(&backup).join(file))?;
        }
        edited.iter().try_for_each(|file| copy(&self.copy.join(file), &self.root.join(file)))?;
        Ok(backup)
    }
}

/// `crates/snake`, for a file in that folder.
pub(crate) fn lesson_of(file: &Path) -> PathBuf {
    file.iter().take(2).collect()
}

fn gather(top: &Path, path: &Path, files: &mut BTreeSet<PathBuf>) {
    let Ok(entries) = fs::read_dir(top.join(path)) else {
        return files.extend(Some(path.to_owned()).filter(|_| is_source(path)));
    };
    let names = entries.flatten().map(|entry| entry.file_name());
    for name in names.filter(|name| LEFT_OUT.iter().all(|left_out| name != left_out)) {
        gather(top, &path.join(name), files);
    }
}

/// Not an editor's swap file, nor a lock that Windows lets nobody else read.
fn is_source(file: &Path) -> bool {
    file.ends_with("Cargo.lock")
        || file.extension().is_some_and(|end| end == "rs" || end == "toml" || end == "md")
}

/// Not `fs::copy`, which on some systems keeps the old date. Cargo would then overlook the change.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let attempt = || {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::write(to, fs::read(from)?)
    };
    attempt().map_err(|why| io::Error::other(format!("cannot write {}: {why}", to.display())))
}
