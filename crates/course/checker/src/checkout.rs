//! The student's copy of the course, and the `.course` folder in which `course` keeps its files.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{env, io, thread};

use lesson_kit::Overwrite;
use lesson_kit::exercise::Exercise;

use crate::child;
use crate::exit::Error;
use crate::syllabus::Syllabus;

const HOW_TO_GET_ONE: &str = "this command needs a checkout of the course, where the exercises are. \
    Get one with `git clone` and the address that you installed `course` from (or unpack the source \
    archive), `cd` into it, and run `cargo course`.";

pub const NOT_UTF8: &str = "is not saved as UTF-8. It may be UTF-16, which `>` in Windows PowerShell \
    writes. Open it in your editor, and save it again with the encoding UTF-8.";

pub struct Checkout {
    root: PathBuf,
    /// How many folders below the root the command was typed.
    depth: usize,
    /// Without the lessons of packs that are not here.
    syllabus: Syllabus,
}

impl Checkout {
    /// The checkout that the current folder is in.
    pub fn find(syllabus: &Syllabus) -> Result<Self, Error> {
        let here = env::current_dir().map_err(Error::cannot("tell which folder this is"))?;
        let checkout_at = |(depth, root)| Self::at(root, syllabus).map(|it| Self { depth, ..it });
        let nearest = here.ancestors().enumerate().find_map(checkout_at);
        nearest.ok_or_else(|| Error::Unusable(HOW_TO_GET_ONE.to_owned()))
    }

    /// The checkout whose top folder this is.
    pub fn at(root: &Path, syllabus: &Syllabus) -> Option<Self> {
        let mut syllabus = syllabus.clone();
        syllabus
            .chapters
            .retain(|it| root.join("crates").join(it.pack).join("Cargo.toml").is_file());
        let has_a_pack = !syllabus.chapters.is_empty();
        has_a_pack.then(|| Self { root: root.to_owned(), depth: 0, syllabus })
    }

    pub fn syllabus(&self) -> &Syllabus {
        &self.syllabus
    }

    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        self.syllabus.exercises()
    }

    /// The folder of a lesson's checks in its pack.
    pub fn checks_folder(&self, exercise: &Exercise) -> String {
        let (pack, lesson) = (self.syllabus.pack_of(exercise), exercise.lesson().replace('-', "_"));
        format!("crates/{pack}/checks/{lesson}")
    }

    /// The folder of one exercise's check, harness and starter.
    pub fn folder_of(&self, exercise: &Exercise) -> String {
        format!("{}/{}", self.checks_folder(exercise), exercise.name().replace('-', "_"))
    }

    /// The features of its pack that an exercise's check needs, such as `bevy`.
    pub fn features_for(&self, exercise: &Exercise) -> Vec<String> {
        let manifest = format!("crates/{}/Cargo.toml", self.syllabus.pack_of(exercise));
        let manifest: Option<toml::Table> =
            self.read(&manifest).ok().and_then(|it| it.parse().ok());
        let features = |manifest: toml::Table| {
            let by_lesson = manifest.get("package")?.get("metadata")?.get("features-of")?;
            by_lesson.get(exercise.lesson())?.clone().try_into().ok()
        };
        manifest.and_then(features).unwrap_or_default()
    }

    /// The lesson's page that links to the exercise. If several do, or none, it is the README.
    pub fn page_of(&self, exercise: &Exercise) -> String {
        let (folder, file) = (format!("crates/{}/", exercise.lesson()), exercise.file());
        let entries = fs::read_dir(self.path(&folder)).into_iter().flatten().flatten();
        let pages = entries
            .filter_map(|it| it.file_name().into_string().ok())
            .filter(|it| it.ends_with(".md"));
        let link = format!("({})", file.trim_start_matches(&folder));
        let links_to_it = |page: &String| {
            self.read(&format!("{folder}{page}")).is_ok_and(|it| it.contains(&link))
        };
        let page = pages.filter(links_to_it).max_by_key(|page| page == "README.md");
        format!("{folder}{}", page.as_deref().unwrap_or("README.md"))
    }

    /// The top folder. Programs run there, since a change of branch can remove any other.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a file is, given its path from the top of the checkout.
    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    /// A file's path from the current folder, as the student would type it.
    pub fn relative(&self, file: &str) -> String {
        "../".repeat(self.depth) + file
    }

    pub fn read(&self, file: &str) -> io::Result<String> {
        read_text(&self.path(file))
    }

    /// What to say about a file that is not saved as UTF-8.
    pub fn wrong_encoding(&self, file: &str) -> Option<String> {
        let bytes = fs::read(self.path(file)).ok()?;
        (!is_utf8(&bytes)).then(|| format!("{} {NOT_UTF8}", self.relative(file)))
    }

    /// Writes a file whole or not at all, and makes its folder if need be.
    pub fn save(&self, file: &str, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
        let path = self.path(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        lesson_kit::save(&path, bytes, overwrite)
    }

    /// Waits until no other `course` is checking here.
    pub fn lock(&self) -> Result<File, Error> {
        self.lock_file(&format!("crates/{}/turn.lock", self.syllabus.chapters[0].pack))
    }

    /// Waits for the lock on this file. It is held until the result is dropped.
    pub fn lock_file(&self, name: &str) -> Result<File, Error> {
        // Locking a file that is only read works in a read-only folder, and on a full disk.
        let file = File::open(self.path(name)).or_else(|_| File::create(self.path(name)));
        let file =
            file.map_err(Error::cannot(format!("open {name}, which may be an empty file")))?;
        let is_taken = || matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if !is_taken() {
            return Ok(file);
        }
        anstream::eprintln!("Waiting for another `course` command in this checkout to finish...");
        while is_taken() {
            child::unless_interrupted()?;
            thread::sleep(child::POLL_INTERVAL);
        }
        Ok(file)
    }
}

/// The checkout that this program was built from. It may be gone, if the program was installed.
pub fn course_root() -> Result<&'static Path, Error> {
    let root = launcher::course_root();
    let why = "Use `cargo course`, or install it again";
    root.is_dir().then_some(root).ok_or_else(|| {
        Error::Unusable(format!("`course` is from {}, which has gone. {why}", root.display()))
    })
}

pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(plain_text(&fs::read(path)?))
}

/// With no byte order mark, and with `\n` at the end of each line.
pub fn plain_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// In UTF-16, every other byte is zero.
pub fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'))
}

/// The path of one of an exercise's files under `.course`.
pub fn course_file(folder: &str, exercise: &Exercise, ending: &str) -> String {
    format!(".course/{folder}/{}-{}{ending}", exercise.lesson(), exercise.name())
}
