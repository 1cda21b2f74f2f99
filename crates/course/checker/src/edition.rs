//! Hashes the source of a lesson's checks, so that a verdict is used only with the check that gave it.

use std::collections::BTreeMap;
use std::fs;

use lesson_kit::exercise::Exercise;
use walkdir::WalkDir;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::checkout::Checkout;

/// Every check is built on these.
const SHARED: [&str; 2] = ["crates/lesson-kit/src", "crates/state-core/src"];

/// For each exercise, a hash of the files that its lesson's checks are built from.
pub struct Editions(BTreeMap<&'static str, u64>);

impl Editions {
    /// The hashes for these exercises, from the files as they are now.
    pub fn of(checkout: &Checkout, exercises: &[&Exercise]) -> Self {
        let shared = SHARED.iter().fold(0, |hash, folder| with_folder(hash, checkout, folder));
        let mut by_folder = BTreeMap::new();
        let mut edition = |exercise: &Exercise| {
            let (checks, lesson) = (checkout.checks_folder(exercise), exercise.lesson());
            *by_folder.entry(checks.clone()).or_insert_with(|| {
                let own = ["src", "replays", "exercises/replays"]
                    .map(|it| format!("crates/{lesson}/{it}"));
                [checks]
                    .iter()
                    .chain(&own)
                    .fold(shared, |hash, folder| with_folder(hash, checkout, folder))
            })
        };
        Self(exercises.iter().map(|exercise| (exercise.id, edition(exercise))).collect())
    }

    pub fn of_check(&self, exercise: &Exercise) -> String {
        format!("{:016x}", self.0[exercise.id])
    }
}

/// One hash for all that the checks of these checkouts could be built from.
pub fn of_everything(checkouts: &[Checkout]) -> u64 {
    checkouts.iter().fold(0, |hash, checkout| with_folder(hash, checkout, "crates"))
}

fn with_folder(hash: u64, checkout: &Checkout, folder: &str) -> u64 {
    let walk = WalkDir::new(checkout.path(folder)).sort_by_file_name().into_iter();
    let files = walk.filter_entry(|it| it.file_name() != "exercises").flatten();
    // Not an editor's swap files and backups.
    let is_temporary = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    // A check may include a file of any kind. It does not use pages or locks.
    let is_source =
        |name: &str| !is_temporary(name) && !name.ends_with(".md") && name != "turn.lock";
    let sources = files.filter(|it| is_source(&it.file_name().to_string_lossy()));
    let texts = sources.filter_map(|file| fs::read(file.path()).ok());
    texts.fold(hash, |hash, text| xxh3_64_with_seed(&xxh3_64(&text).to_le_bytes(), hash))
}
