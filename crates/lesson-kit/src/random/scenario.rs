//! A replay in a game's own folder is a test, and a place for random play to begin.

use std::fs;
use std::path::{Path, PathBuf};

use crate::script::Word;
use crate::{Fault, Lesson, Replay, read_replay, text};

const IF_INTENDED_HINT: &str = "If you meant to change the game, fix or delete that line of [expect]. In a project of your own, \
     `cargo course accept` does that.";

/// A start with no script yet, and the words to play from it.
pub(super) type Case<G> = (Replay<G>, Vec<Word<<G as state_core::Game>::Key>>);

#[derive(Debug)]
pub(crate) struct Scenario<G: Lesson> {
    /// Its folder's name and its own.
    pub(crate) name: String,
    pub(crate) file: PathBuf,
    /// Or why the file cannot be used.
    pub(crate) replay: Result<Replay<G>, String>,
}

/// In the order of their names. Hidden files are an editor's or a system's own.
pub fn replay_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")));
    files.sort();
    files
}

pub(super) fn read_all<G: Lesson>(folder: &Path) -> Vec<Scenario<G>> {
    let read = |file: PathBuf| {
        let [folder, name] = [folder, &file].map(|it| it.file_name().unwrap_or_default().display());
        let replay = read_replay(&file).and_then(|text| text.parse());
        let name = text::printable(&format!("{folder}/{name}"));
        Scenario { name, file, replay: replay.map_err(|error| error.to_string()) }
    };
    replay_files(folder).into_iter().map(read).collect()
}

impl<G: Lesson> Scenario<G> {
    /// In the correct game.
    pub(crate) fn correct(&self) -> Result<Replay<G>, String> {
        let mut replay = self.replay.clone().map_err(|why| format!("{}: {why}", self.name))?;
        replay.mistake = None;
        Ok(replay)
    }

    /// It holds in the correct game. If it is named after a mistake, it also catches that.
    pub(crate) fn test(&self) -> Result<(), String> {
        let name = &self.name;
        if let Some(finding) = self.correct()?.run().1.first() {
            let advice =
                if let Fault::Unexpected(_) = finding.fault { IF_INTENDED_HINT } else { "" };
            return Err(format!("{name}: {finding}\n{advice}"));
        }
        match &self.replay {
            Ok(replay) if name.contains("/mistake-") && replay.run().1.is_empty() => {
                Err(format!("{name}: nothing goes wrong in it, so it shows no mistake"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn case(&self) -> Option<Case<G>> {
        let replay = self.correct().ok()?;
        Some((replay.unplayed(), replay.script.to_words()))
    }
}

/// The case with none, some or all of its words.
pub(super) fn part<G: Lesson>((start, words): &Case<G>, number: u32) -> Case<G> {
    let number = number as usize;
    let length = [0, number / 3 % (words.len() + 1), words.len()][number % 3];
    (start.clone(), words[..length].to_vec())
}
