//! Looks through one student's files.

use std::collections::BTreeSet;

use checker::checkout::{is_utf8, plain_text};
use checker::starters::is_untouched;
use lesson_kit::exercise::{Exercise, Kind};
use parcel::{Entry, Parcel, Sort};

use super::hand_in::{Answer, Found, HandIn};
use super::recognise;
use crate::catalog::Catalog;

const MOST_BYTES_OF_A_FILE: u64 = 256_000;
const MOST_FILES: usize = 2000;
const MOST_ZIPS: usize = 50;
const MOST_ZIPS_DEEP: usize = 3;
const OTHER_ARCHIVES: [&str; 7] = [".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".rar", ".7z"];

/// A file or a folder, under its path in the hand-in.
pub(super) type Item = (String, Entry);

pub(super) struct Search<'a> {
    catalog: &'a Catalog,
    exercises: Vec<&'static Exercise>,
    hand_in: &'a mut HandIn,
    files: usize,
    zips: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(catalog: &'a Catalog, hand_in: &'a mut HandIn) -> Self {
        Self {
            catalog,
            exercises: catalog.syllabus.exercises().collect(),
            hand_in,
            files: 0,
            zips: 0,
        }
    }

    /// `depth` counts the student's own zip files around these.
    pub(super) fn through(&mut self, parcel: &mut Parcel, items: &[Item], depth: usize) {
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
                let is_missed = named.is_some() && !is_library;
                let looked = self.at_source(parcel, items, (path, entry), None, is_missed);
                if is_missed { looked } else { Ok(()) }
            } else if entry.sort == Sort::Other {
                Err("it is a link, or cannot be opened".to_owned())
            } else if is_zip(name) {
                self.in_zip(parcel, (path, entry), depth)
            } else if other_archive(name).is_some() {
                Err("only zip files are opened".to_owned())
            } else {
                self.hand_in.strays.extend(named.map(|_| path.clone()));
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
        let Some(exercise) = named.or_else(by_task) else {
            self.hand_in.strays.extend(is_meant_as_one.then(|| path.to_owned()));
            return Ok(());
        };
        self.hand_in.answers.entry(exercise.id).or_default();
        if is_untouched(self.catalog.checkout_of(exercise), exercise, &answer.text) {
            return Ok(());
        }
        let mut plan = String::new();
        if matches!(exercise.kind, Kind::Simulation { .. }) {
            let folder = path.trim_end_matches(|it| it != '/');
            for (beside, entry) in
                items.iter().filter_map(|(it, entry)| Some((it.strip_prefix(folder)?, entry)))
            {
                let scenario = beside
                    .strip_prefix("replays/")
                    .filter(|it| it.ends_with(".toml") && !it.contains('/'));
                if let Some(name) = scenario {
                    answer
                        .scenarios
                        .insert(name.to_owned(), plain_text(&self.read(parcel, entry)?));
                } else if beside == "plan.md" {
                    plan = plain_text(&self.read(parcel, entry)?);
                }
            }
        }
        let known = self.hand_in.answers.entry(exercise.id).or_default();
        if known.iter().all(|it| it.answer != answer) {
            known.push(Found { place: path.to_owned(), answer, plan });
        }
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
