//! Looks through one student's files.

use std::collections::BTreeSet;

use checker::checkout::{is_utf8, plain_text};
use checker::starters::is_untouched;
use lesson_kit::exercise::{Exercise, Kind};
use parcel::{EntryKind, Parcel, ParcelEntry};

use super::beside::{self, Mentions};
use super::hand_in::{AnswerFiles, FoundAnswer, HandIn};
use super::recognise;
use crate::exercise_bank::ExerciseBank;

pub(super) const MAX_FILE_BYTES: u64 = 256_000;
const MAX_FILES: usize = 2000;
const MAX_ZIPS: usize = 50;
const MAX_ZIP_DEPTH: usize = 3;
const OTHER_ARCHIVES: [&str; 10] =
    [".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".tar.zst", ".gz", ".zipx", ".rar", ".7z"];

pub(super) struct AnswerFinder<'a> {
    bank: &'a ExerciseBank,
    exercises: Vec<&'static Exercise>,
    hand_in: &'a mut HandIn,
    files: usize,
    zips: usize,
    /// The paths of the files that are a part of an answer.
    parts: BTreeSet<String>,
}

impl<'a> AnswerFinder<'a> {
    pub(super) fn new(bank: &'a ExerciseBank, hand_in: &'a mut HandIn) -> Self {
        let exercises = bank.syllabus.exercises().collect();
        Self { bank, exercises, hand_in, files: 0, zips: 0, parts: BTreeSet::new() }
    }

    pub(super) fn run(mut self, parcel: &mut Parcel, entries: &[ParcelEntry]) {
        self.search(parcel, entries, 0);
        self.hand_in.unrecognised.retain(|path| !self.parts.contains(path));
    }

    /// `depth` counts the student's own zip files around these.
    fn search(&mut self, parcel: &mut Parcel, entries: &[ParcelEntry], depth: usize) {
        let manifests = entries.iter().filter_map(|it| it.path.strip_suffix("Cargo.toml"));
        let packages = BTreeSet::from_iter(manifests);
        for entry in entries.iter().filter(|it| it.kind != EntryKind::Folder) {
            let path = &entry.path;
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let is_below =
                |package: &&str| path.strip_prefix(*package).is_some_and(|it| it.contains('/'));
            let is_library =
                packages.iter().any(is_below) && !folder.split('/').any(|it| it == "exercises");
            let (stem, ending) = recognise::split(name);
            let named = recognise::by_name(&stem, &self.exercises);
            let is_like_one =
                named.is_some() || recognise::within(&stem, &self.exercises).is_some();
            // Editors keep old versions in hidden folders.
            let is_hidden = path.split('/').any(|part| part.starts_with('.'));
            if is_hidden || (is_library && (named.is_none() || ending != "rs")) {
                continue;
            }
            let result = if ending == "rs" && !is_library {
                self.read_answer(parcel, entries, entry, named, true)
            } else if ending == "rs" || ending == "txt" {
                // The course's own source has files named like exercises, and a text file may be
                // notes. So such a file is an answer only if it has the task.
                let is_missed = is_like_one && !is_library;
                let result = self.read_answer(parcel, entries, entry, None, is_missed);
                if is_missed { result } else { Ok(()) }
            } else if entry.kind == EntryKind::Other {
                Err("it is a link, or cannot be opened".to_owned())
            } else if is_zip(name) {
                self.search_zip(parcel, entry, depth)
            } else if other_archive(name).is_some() {
                Err("only zip files are opened".to_owned())
            } else {
                // A scenario may have any name.
                let is_missed = is_like_one && ending != "toml";
                self.hand_in.unrecognised.extend(is_missed.then(|| path.clone()));
                Ok(())
            };
            self.hand_in.unreadable.extend(result.err().map(|why| format!("{path}: {why}")));
            if self.files > MAX_FILES || self.zips > MAX_ZIPS {
                return;
            }
        }
    }

    fn search_zip(
        &mut self,
        parcel: &mut Parcel,
        zip: &ParcelEntry,
        depth: usize,
    ) -> Result<(), String> {
        self.zips += 1;
        if self.zips > MAX_ZIPS {
            return Err(format!("the hand-in has more than {MAX_ZIPS} zip files"));
        } else if depth == MAX_ZIP_DEPTH {
            return Err(format!("it is inside {MAX_ZIP_DEPTH} other zip files"));
        }
        let mut inner = parcel.open_inner(zip).map_err(|why| why.to_string())?;
        let path_of = |entry: &ParcelEntry| format!("{}/{}", zip.path, entry.path);
        let entries = Vec::from_iter(inner.entries.iter().map(|it| it.renamed(&path_of(it))));
        self.search(&mut inner, &entries, depth + 1);
        Ok(())
    }

    fn read_answer(
        &mut self,
        parcel: &mut Parcel,
        entries: &[ParcelEntry],
        entry: &ParcelEntry,
        named: Option<&'static Exercise>,
        is_meant_as_one: bool,
    ) -> Result<(), String> {
        let (path, bytes) = (&entry.path, self.read(parcel, entry)?);
        let mut answer =
            AnswerFiles { is_utf8: is_utf8(&bytes), ..AnswerFiles::of(&plain_text(&bytes)) };
        let by_task = recognise::by_task(&answer.text, &self.exercises);
        // The task tells two exercises of one name apart.
        let named =
            named.map(|named| by_task.filter(|it| it.name() == named.name()).unwrap_or(named));
        // Only at the top is a name such as `ada_crashes.rs` enough. Further down, it may be a helper's.
        let (stem, ending) = recognise::split(path);
        let is_at_the_top = ending == "rs" && !path.contains('/');
        let by_a_part =
            || Some(recognise::within(&stem, &self.exercises).filter(|_| is_at_the_top)?.0);
        let Some(exercise) = named.or(by_task).or_else(by_a_part) else {
            self.hand_in.unrecognised.extend(is_meant_as_one.then(|| path.to_owned()));
            return Ok(());
        };
        self.hand_in.answers.entry(exercise.id).or_default();
        if is_untouched(self.bank.checkout_of(exercise), exercise, &answer.text) {
            return Ok(());
        }
        let folder = path.trim_end_matches(|it| it != '/');
        let files = entries.iter().filter(|it| it.path != *path && it.kind != EntryKind::Folder);
        let others =
            Vec::from_iter(files.filter_map(|it| Some((it.path.strip_prefix(folder)?, it))));

        let mut unread = vec![Mentions::of(&answer.text)];
        while let Some(mentions) = unread.pop() {
            for &(other, entry) in others.iter().filter(|(other, _)| mentions.names(other)) {
                if !answer.beside.contains_key(other) {
                    let bytes =
                        self.read(parcel, entry).map_err(|why| format!("{other}: {why}"))?;
                    unread.push(Mentions::of(&plain_text(&bytes)));
                    answer.beside.insert(other.to_owned(), bytes);
                    self.parts.insert(format!("{folder}{other}"));
                }
            }
        }
        let mut plan = String::new();
        if matches!(exercise.kind, Kind::Simulation { .. }) {
            for (number, (other, entry)) in others.into_iter().enumerate() {
                if let Some(place) = beside::place_of_scenario(other, number) {
                    answer.beside.insert(place, plain_text(&self.read(parcel, entry)?).into());
                } else if other == "plan.md" {
                    plan = plain_text(&self.read(parcel, entry)?);
                }
            }
        }
        self.hand_in.add(exercise.id, FoundAnswer { place: path.to_owned(), answer, plan });
        Ok(())
    }

    fn read(&mut self, parcel: &mut Parcel, entry: &ParcelEntry) -> Result<Vec<u8>, String> {
        self.files += 1;
        if self.files > MAX_FILES {
            return Err(format!(
                "the hand-in has more than {MAX_FILES} files that could be answers"
            ));
        }
        parcel.read(entry, MAX_FILE_BYTES).map_err(|why| why.to_string())
    }
}

pub(super) fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// Its ending, if it is an archive of another kind.
pub(super) fn other_archive(name: &str) -> Option<&'static str> {
    OTHER_ARCHIVES.into_iter().find(|end| name.to_lowercase().ends_with(end))
}
