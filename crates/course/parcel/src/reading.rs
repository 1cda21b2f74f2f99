//! A folder or a zip file, read in place. Nothing is unpacked under a name that the zip gives.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

const MAX_ENTRIES: usize = 100_000;
const MAX_INNER_ZIP_BYTES: u64 = 500_000_000;
const NO_PLAIN_FILE: &str = "it is a link, or another thing that is no plain file";
/// What tools and systems leave behind. Names that begin with `._` are ignored too.
const IGNORED: [&str; 7] =
    [".git", ".course", "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "node_modules"];

pub struct Parcel {
    /// In the order of their paths.
    pub entries: Vec<ParcelEntry>,
    zip: Option<ZipArchive<BufReader<File>>>,
}

#[derive(Clone)]
pub struct ParcelEntry {
    /// With `/` between its parts, none of which is empty or `..`.
    pub path: String,
    pub kind: EntryKind,
    storage: Storage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    /// A link, which is never followed, or whatever else cannot be read as a file or a folder.
    Other,
}

#[derive(Clone)]
enum Storage {
    OnDisk(PathBuf),
    InZip(usize),
}

impl ParcelEntry {
    /// The same file, under another path.
    pub fn renamed(&self, path: &str) -> Self {
        Self { path: path.to_owned(), ..self.clone() }
    }
}

impl Parcel {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path.metadata()?.is_dir() {
            Self::of_folder(path)
        } else {
            Self::of_zip(File::open(path)?)
        }
    }

    /// Opens an entry that is itself a zip file.
    pub fn open_inner(&mut self, entry: &ParcelEntry) -> io::Result<Self> {
        if let Storage::OnDisk(path) = &entry.storage {
            refuse_over(MAX_INNER_ZIP_BYTES, path.metadata()?.len())?;
            return Self::of_zip(File::open(path)?);
        }
        let mut copy = tempfile::tempfile()?;
        self.copy(entry, MAX_INNER_ZIP_BYTES, &mut copy)?;
        copy.rewind()?;
        Self::of_zip(copy)
    }

    pub fn read(&mut self, entry: &ParcelEntry, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(entry, most_bytes, &mut bytes)?;
        Ok(bytes)
    }

    fn copy(&mut self, entry: &ParcelEntry, most: u64, to: &mut impl io::Write) -> io::Result<()> {
        let (size, from): (_, Box<dyn Read>) = match (entry.kind, &entry.storage, &mut self.zip) {
            (EntryKind::File, Storage::OnDisk(_), _) if is_turn_lock(&entry.path) => return Ok(()),
            (EntryKind::File, Storage::OnDisk(path), _) => {
                (path.metadata()?.len(), Box::new(File::open(path)?))
            }
            (EntryKind::File, &Storage::InZip(index), Some(zip)) => {
                let file = zip.by_index(index)?;
                (file.size(), Box::new(file))
            }
            _ => return Err(io::Error::other(NO_PLAIN_FILE)),
        };
        refuse_over(most, size)?;
        // A zip file can understate a size.
        refuse_over(most, io::copy(&mut from.take(most + 1), to)?)
    }

    fn of_folder(top: &Path) -> io::Result<Self> {
        let path_of = |path: &Path| {
            let parts = path.strip_prefix(top).unwrap_or(path).iter();
            Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
        };
        let is_wanted =
            |it: &DirEntry| !is_ignored(&path_of(it.path())) && !is_build_folder(it.path());
        let walk = WalkDir::new(top).min_depth(1).into_iter().filter_entry(is_wanted);
        let entries = walk.filter_map(|found| {
            let (path, kind) = match &found {
                Ok(it) if it.file_type().is_file() => (it.path(), EntryKind::File),
                Ok(it) if it.file_type().is_dir() => (it.path(), EntryKind::Folder),
                Ok(it) => (it.path(), EntryKind::Other),
                Err(error) => (error.path()?, EntryKind::Other),
            };
            Some(ParcelEntry {
                path: safe_path(&path_of(path))?,
                kind,
                storage: Storage::OnDisk(path.to_owned()),
            })
        });
        Ok(Self::of(entries.collect(), None))
    }

    fn of_zip(file: File) -> io::Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(file))
            .map_err(|_| io::Error::other("it is not a whole zip file"))?;
        if zip.len() > MAX_ENTRIES {
            return Err(io::Error::other(format!("it holds more than {MAX_ENTRIES} files")));
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index)?;
            // macOS writes UTF-8 and does not say so.
            let name = str::from_utf8(file.name_raw()).map(Into::into).or_else(|_| file.name())?;
            let kind = match name.ends_with(['/', '\\']) {
                true => EntryKind::Folder,
                false if file.is_symlink() => EntryKind::Other,
                false => EntryKind::File,
            };
            let path = safe_path(&name).filter(|path| !is_ignored(path));
            entries.extend(path.map(|path| ParcelEntry {
                path,
                kind,
                storage: Storage::InZip(index),
            }));
        }
        Ok(Self::of(entries, Some(zip)))
    }

    fn of(mut entries: Vec<ParcelEntry>, zip: Option<ZipArchive<BufReader<File>>>) -> Self {
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Self { entries, zip }
    }
}

/// A running `course` may have locked it, and Windows then lets nobody read or write it. Only its
/// name matters, so one on disk counts as empty.
pub fn is_turn_lock(path: &str) -> bool {
    path.rsplit('/').next() == Some("turn.lock")
}

/// Drops each part of the path that could lead out of a folder.
fn safe_path(path: &str) -> Option<String> {
    let is_a_name = |part: &&str| !["", ".", ".."].contains(part) && part.get(1..2) != Some(":");
    let parts = Vec::from_iter(path.split(['/', '\\']).filter(is_a_name));
    (!parts.is_empty()).then(|| parts.join("/"))
}

fn is_ignored(path: &str) -> bool {
    let is_ignored = |part: &str| IGNORED.iter().any(|it| it.eq_ignore_ascii_case(part));
    path.split('/').any(|part| is_ignored(part) || part.starts_with("._"))
        || path.split('/').skip(1).any(|part| part == "target")
}

fn is_build_folder(path: &Path) -> bool {
    path.ends_with("target") && path.with_file_name("Cargo.toml").exists()
}

fn refuse_over(most: u64, size: u64) -> io::Result<()> {
    let limit = match most {
        ..1_000_000 => format!("{} kB", most / 1000),
        _ => format!("{} MB", most / 1_000_000),
    };
    if size > most { Err(io::Error::other(format!("it is larger than {limit}"))) } else { Ok(()) }
}
