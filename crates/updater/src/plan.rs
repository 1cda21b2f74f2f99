//! Decides what becomes of each file. It changes none.

use std::collections::{BTreeMap, BTreeSet};

use parcel::starters::{answer_begun_from, is_answer};
use parcel::{Files, handout_date, is_turn_lock};
use xxhash_rust::xxh3::xxh3_64;

use crate::source::{
    COURSE_MANIFEST, earlier_starters, is_in_a_moved_crate, is_same_text, normalised,
};

/// Cargo writes to it when a handout is added.
pub(crate) const LOCK_FILE: &str = "Cargo.lock";

#[derive(Default)]
pub(crate) struct Plan {
    /// What each file is to hold. `None` removes it.
    pub(crate) changes: BTreeMap<String, Option<Vec<u8>>>,
    /// Of those, the ones that may hold something of the student's.
    pub(crate) to_back_up: BTreeSet<String>,
    pub(crate) tasks: Vec<(String, TaskChange)>,
}

/// How an exercise's task has changed.
#[derive(PartialEq, Eq)]
pub(crate) enum TaskChange {
    New,
    Refreshed,
    /// The student has begun an answer to the old task. The new one is in this file.
    Changed(String),
}

impl Plan {
    /// `base` is the course that `own` came from, if that is known.
    pub(crate) fn from_to(own: &Files, new: &Files, base: Option<&Files>) -> Self {
        let mut plan = Self::default();
        plan.update_course_files(own, new, base);
        plan.refresh_starters(own, new);
        plan
    }

    fn update_course_files(&mut self, own: &Files, new: &Files, base: Option<&Files>) {
        let gone: Vec<&String> = match base {
            Some(base) => base.keys().collect(),
            None => own.keys().filter(|path| is_of_the_course(path, new)).collect(),
        };
        for path in new.keys().chain(gone).filter(|path| !is_answer(path)) {
            let is_as_in_base =
                |files: &Files| base.is_some_and(|it| is_same_text(it.get(path), files.get(path)));
            let is_up_to_date = match is_turn_lock(path) {
                true => own.contains_key(path) == new.contains_key(path),
                false => is_same_text(own.get(path), new.get(path)),
            };
            if is_up_to_date || is_as_in_base(new) {
                continue;
            }
            self.changes.insert(path.clone(), new.get(path).cloned());
            if own.contains_key(path) && !is_as_in_base(own) && !is_bookkeeping(path) {
                self.to_back_up.insert(path.clone());
            }
        }
    }

    fn refresh_starters(&mut self, own: &Files, new: &Files) {
        let (old_starters, earlier) = (starters(own), earlier_starters(new.iter()));
        for (file, (origin, starter)) in starters(new) {
            let (answer, old) = (own.get(&file), old_starters.get(&file).map(|(_, old)| *old));
            let id = id_of(&file);
            let is_untouched = |text: &Vec<u8>| {
                is_same_text(Some(text), old)
                    || earlier.contains(&format!("{id} {:016x}", xxh3_64(&normalised(text))))
            };
            let task = match answer {
                _ if is_same_text(answer, Some(starter)) => continue,
                None if old.is_none() => TaskChange::New,
                None => TaskChange::Refreshed,
                Some(text) if is_untouched(text) => TaskChange::Refreshed,
                Some(_) if is_same_text(old, Some(starter)) => continue,
                Some(_) => TaskChange::Changed(origin.to_owned()),
            };
            if !matches!(task, TaskChange::Changed(_)) {
                self.changes.insert(file, Some(starter.clone()));
            }
            self.tasks.push((id, task));
        }
    }
}

/// For each student's file, the path and the text of what it begins as.
pub(crate) fn starters(files: &Files) -> BTreeMap<String, (&str, &Vec<u8>)> {
    files
        .iter()
        .filter_map(|(path, text)| Some((answer_begun_from(path)?, (&**path, text))))
        .collect()
}

/// `snake/turn-queue`, for `crates/snake/exercises/turn_queue.rs`.
fn id_of(file: &str) -> String {
    let file = file.trim_start_matches("crates/").trim_end_matches(".rs");
    file.replace("/exercises/", "/").replace('_', "-")
}

/// Nobody edits these, so they need no backup.
fn is_bookkeeping(path: &str) -> bool {
    path == LOCK_FILE || is_turn_lock(path) || path.ends_with(handout_date::FILE)
}

/// Whether a file must go if `new` lacks it. Cargo would find an old test or module, and fail on it.
fn is_of_the_course(path: &str, new: &Files) -> bool {
    let depth = if path.starts_with("crates/") { 2 } else { 1 };
    let package = Vec::from_iter(path.split('/').take(depth)).join("/");
    if new.contains_key(&format!("{package}/Cargo.toml")) {
        path.ends_with(".rs")
    } else {
        new.contains_key(COURSE_MANIFEST) && is_in_a_moved_crate(path)
    }
}
