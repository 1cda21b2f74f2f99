//! The folder that a marking goes to. Nothing in it that the teacher wrote is replaced.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::new_package::whole_path;
use lesson_kit::Overwrite;
use parcel::Files;
use xxhash_rust::xxh3::xxh3_64;

use crate::rulings;

/// It holds the verdicts, and marks the folder as a marking's.
const NOTES: &str = ".marking";
/// Each line is the hash and the path of a file that a marking wrote.
const WRITTEN: &str = ".marking/written.txt";

pub(super) struct OutFolder {
    path: PathBuf,
    _lock: File,
}

impl OutFolder {
    /// It only looks, so that a refused marking leaves no folder behind.
    pub(super) fn refuse_if_unfit(path: &Path, hand_ins: &Path) -> Result<(), Error> {
        let is_empty = fs::read_dir(path)
            .is_ok_and(|entries| entries.flatten().all(|it| it.file_name() == rulings::FILE));
        let why = if whole_path(path)?.starts_with(whole_path(hand_ins)?) {
            "is among the hand-ins. Name a folder beside theirs"
        } else if path.exists() && !is_empty && !path.join(NOTES).is_dir() {
            "is there already, and holds no earlier marking. Name a folder that is new or empty"
        } else {
            return Ok(());
        };
        Err(Error::Unusable(format!("{} {why}", path.display())))
    }

    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        let notes = path.join(NOTES);
        let lock = fs::create_dir_all(&notes).and_then(|()| File::create(notes.join("turn.lock")));
        let lock = lock.map_err(Error::cannot(format!("write to {}", path.display())))?;
        if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            let why = format!("another marking is writing to {}", path.display());
            return Err(Error::Unusable(why));
        }
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    pub(super) fn notes(&self) -> PathBuf {
        self.path.join(NOTES)
    }

    /// A file that is the teacher's to edit. It is written only if it is not there.
    pub(super) fn own_file(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.path.join(name);
        if !path.exists() {
            let saved = lesson_kit::save(&path, text, Overwrite::No);
            saved.map_err(Error::cannot(format!("write {}", path.display())))?;
        }
        Ok(path)
    }

    /// Replaces the last marking's files. Returns the new path of each that the teacher had edited.
    pub(super) fn fill(&self, files: &Files) -> io::Result<Vec<PathBuf>> {
        let line = |file: &str, bytes: &[u8]| format!("{:016x} {file}\n", xxh3_64(bytes));
        let written = fs::read_to_string(self.path.join(WRITTEN)).unwrap_or_default();
        let earlier = written.lines().filter_map(|line| Some(line.split_once(' ')?.1));
        let mut kept = Vec::new();
        for file in earlier.filter(|it| !it.contains("..")).chain(files.keys().map(String::as_str))
        {
            let path = self.path.join(file);
            match fs::read(&path) {
                Ok(old) if files.get(file) == Some(&old) => {}
                Ok(old) if written.contains(&line(file, &old)) => fs::remove_file(path)?,
                Ok(_) => kept.push(set_aside(&path)?),
                Err(_) => {}
            }
        }
        let list: String = files.iter().map(|(file, bytes)| line(file, bytes)).collect();
        lesson_kit::save(&self.path.join(WRITTEN), list, Overwrite::Yes)?;
        parcel::write_all(files, &self.path)?;
        Ok(kept)
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let ending = path.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| path.with_extension(format!("edited-{number}.{ending}")));
    let free = names.find(|name| !name.exists()).expect("numbers do not run out");
    fs::rename(path, &free).map(|()| free)
}

#[test]
fn a_second_marking_replaces_the_first_and_keeps_what_the_teacher_edited() {
    let folder = tempfile::tempdir().unwrap();
    let out = OutFolder::open(folder.path()).unwrap();
    let files = |names: &[&str], text: &str| {
        Files::from_iter(names.iter().map(|it| (it.to_string(), text.into())))
    };
    out.fill(&files(&["grades.csv", "class.html", "feedback/gone.html"], "first")).unwrap();
    fs::write(folder.path().join("grades.csv"), "by hand").unwrap();

    let kept = out.fill(&files(&["grades.csv", "class.html"], "second")).unwrap();
    assert_eq!(kept, [folder.path().join("grades.edited-1.csv")]);
    let mut wanted = files(&["grades.csv", "class.html"], "second");
    wanted.extend(files(&["grades.edited-1.csv"], "by hand"));
    assert_eq!(parcel::read_all(folder.path(), |it| !it.starts_with(NOTES)).unwrap(), wanted);
    assert!(OutFolder::open(folder.path()).is_err());
}
