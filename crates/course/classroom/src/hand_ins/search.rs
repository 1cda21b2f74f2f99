//! Looks through one student's files.

use std::collections::BTreeSet;

use checker::checkout::{is_utf8, plain_text};
use checker::starters::is_untouched;
use lesson_kit::exercise::{Exercise, Kind};
use parcel::{Entry, Parcel, Sort};

use super::beside::{self, Mentions};
use super::hand_in::{Answer, Found, HandIn};
use super::recognise;
use crate::catalog::Catalog;

pub(super) const MOST_BYTES_OF_A_FILE: u64 = 256_000;
const MOST_FILES: usize = 2000;
const MOST_ZIPS: usize = 50;
const MOST_ZIPS_DEEP: usize = 3;
const OTHER_ARCHIVES: [&str; 10] =
    [".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".tar.zst", ".gz", ".zipx", ".rar", ".7z"];

/// A file or a folder, under its path in the hand-in.
pub(super) type Item = (String, Entry);

pub(super) struct Search<'a> {
    catalog: &'a Catalog,
    exercises: Vec<&'static Exercise>,
    hand_in: &'a mut HandIn,
    files: usize,
    zips: usize,
    /// The paths of the files that are a part of an answer.
    parts: BTreeSet<String>,
}

impl<'a> Search<'a> {
    pub(super) fn new(catalog: &'a Catalog, hand_in: &'a mut HandIn) -> Self {
        Self {
            catalog,
            exercises: catalog.syllabus.exercises().collect(),
            hand_in,
            files: 0,
            zips: 0,
            parts: BTreeSet::new(),
        }
    }

    pub(super) fn run(mut self, parcel: &mut Parcel, items: &[Item]) {
        self.through(parcel, items, 0);
        self.hand_in.strays.retain(|path| !self.parts.contains(path));
    }

    /// `depth` counts the student's own zip files around these.
    fn through(&mut self, parcel: &mut Parcel, items: &[Item], depth: usize) {
        let manifests = items.iter().filter_map(|(path, _)| path.strip_suffix("Cargo.toml"));
        let packages = BTreeSet::from_iter(manifests);
        for (path, entry) in items.iter().filter(|(_, entry)| entry.sort != Sort::Folder) {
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
            let looked = if ending == "rs" && !is_library {
                self.at_source(parcel, items, (path, entry), named, true)
            } else if ending == "rs" || ending == "txt" {
                // The course's own source has files with the names of exercises, and a text may be
                // notes. So only its task makes an answer of such a file.
                let is_missed = is_like_one && !is_library;
                let looked = self.at_source(parcel, items, (path, entry), None, is_missed);
                if is_missed { looked } else { Ok(()) }
            } else if entry.sort == Sort::Other {
                Err("it is a link, or cannot be opened".to_owned())
            } else if is_zip(name) {
                self.in_zip(parcel, (path, entry), depth)
            } else if other_archive(name).is_some() {
                Err("only zip files are opened".to_owned())
            } else {
                // A scenario may have any name.
                let is_missed = is_like_one && ending != "toml";
                self.hand_in.strays.extend(is_missed.then(|| path.clone()));
                Ok(())
            };
            self.hand_in.troubles.extend(looked.err().map(|why| format!("{path}: {why}")));
            if self.files > MOST_FILES || self.zips > MOST_ZIPS {
                return;
            }
        }
    }

    fn in_zip(
        &mut self,
        parcel: &mut Parcel,
        (path, entry): (&str, &Entry),
        depth: usize,
    ) -> Result<(), String> {
        self.zips += 1;
        if self.zips > MOST_ZIPS {
            return Err(format!("the hand-in has more than {MOST_ZIPS} zip files"));
        } else if depth == MOST_ZIPS_DEEP {
            return Err(format!("it is inside {MOST_ZIPS_DEEP} other zip files"));
        }
        let mut inner = parcel.open_inner(entry).map_err(|why| why.to_string())?;
        let items = Vec::from_iter(
            inner.entries.iter().map(|it| (format!("{path}/{}", it.path), it.clone())),
        );
        self.through(&mut inner, &items, depth + 1);
        Ok(())
    }

    fn at_source(
        &mut self,
        parcel: &mut Parcel,
        items: &[Item],
        (path, entry): (&str, &Entry),
        named: Option<&'static Exercise>,
        is_meant_as_one: bool,
    ) -> Result<(), String> {
        let bytes = self.read(parcel, entry)?;
        let mut answer = Answer { is_utf8: is_utf8(&bytes), ..Answer::of(&plain_text(&bytes)) };
        let by_task = || recognise::by_task(&answer.text, &self.exercises);
        // Only at the top is a name such as `ada_crashes.rs` enough. Further down, it may be a helper's.
        let (stem, ending) = recognise::split(path);
        let is_at_the_top = ending == "rs" && !path.contains('/');
        let by_a_part =
            || Some(recognise::within(&stem, &self.exercises).filter(|_| is_at_the_top)?.0);
        let Some(exercise) = named.or_else(by_task).or_else(by_a_part) else {
            self.hand_in.strays.extend(is_meant_as_one.then(|| path.to_owned()));
            return Ok(());
        };
        self.hand_in.answers.entry(exercise.id).or_default();
        if is_untouched(self.catalog.checkout_of(exercise), exercise, &answer.text) {
            return Ok(());
        }
        let folder = path.trim_end_matches(|it| it != '/');
        let others = items.iter().filter(|(it, entry)| it != path && entry.sort != Sort::Folder);
        let others = Vec::from_iter(
            others.filter_map(|(it, entry)| Some((it.strip_prefix(folder)?, entry))),
        );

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
        self.hand_in.add(exercise.id, Found { place: path.to_owned(), answer, plan });
        Ok(())
    }

    fn read(&mut self, parcel: &mut Parcel, entry: &Entry) -> Result<Vec<u8>, String> {
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(format!(
                "the hand-in has more than {MOST_FILES} files that could be answers"
            ));
        }
        parcel.read(entry, MOST_BYTES_OF_A_FILE).map_err(|why| why.to_string())
    }
}

pub(super) fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// Its ending, if it is an archive of another kind.
pub(super) fn other_archive(name: &str) -> Option<&'static str> {
    OTHER_ARCHIVES.into_iter().find(|end| name.to_lowercase().ends_with(end))
}
