//! The way to each situation that a check has reached, so that no later search has to be as lucky.

use std::path::Path;
use std::{fs, io};

use super::scenario::{self, Case};
use crate::{Lesson, Overwrite, Replay};

/// It is in the folder of the scenarios.
pub const KEPT_FOLDER: &str = "reached";

/// Each with the name of its situation. A file that no longer fits the game is passed over.
pub(super) fn read<G: Lesson>(folder: &Path) -> Vec<(String, Case<G>)> {
    let with_name = |it: scenario::Scenario<G>| Some((it.correct().ok()?.about, it.case()?));
    scenario::read_all(folder).into_iter().filter_map(with_name).collect()
}

pub(super) fn write<G: Lesson>(folder: &Path, situation: &str, way: &Replay<G>) -> io::Result<()> {
    let mut way = way.clone();
    situation.clone_into(&mut way.about);
    fs::create_dir_all(folder)?;
    crate::save(&folder.join(file_name(situation)), way.to_string(), Overwrite::Yes)
}

/// A file that someone else has named stays.
pub(super) fn remove(folder: &Path, situation: &str) -> io::Result<()> {
    let file = folder.join(file_name(situation));
    if file.exists() { fs::remove_file(file) } else { Ok(()) }
}

/// The number tells apart two names that differ only in what a file's name cannot hold.
fn file_name(situation: &str) -> String {
    let words = situation.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: String = words.flat_map(|word| word.chars().chain(['-'])).take(60).collect();
    let number = situation.bytes().fold(0_u16, |sum, it| sum.wrapping_mul(31) ^ u16::from(it));
    format!("{}{number:04x}.toml", words.to_lowercase())
}
