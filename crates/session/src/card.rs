//! What a menu says about a game. It is plain data, so it can come from another process.

use std::path::PathBuf;

use lesson_kit::wire::{Intern, Name, interned};
use lesson_kit::{Lesson, read_replay, replay_files};
use serde::{Deserialize, Serialize};

use crate::Opening;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    #[serde(deserialize_with = "interned")]
    pub name: Name,
    #[serde(deserialize_with = "interned")]
    pub title: Name,
    #[serde(deserialize_with = "interned")]
    pub about: Name,
    /// The name of each, what it does and why it is tempting.
    #[serde(deserialize_with = "interned")]
    pub mistakes: Vec<[Name; 3]>,
    /// The name and text of each file in the lesson's `replays` folder.
    #[serde(deserialize_with = "interned")]
    pub replays: Vec<(Name, Name)>,
    #[serde(deserialize_with = "interned")]
    pub choices: Vec<(Name, Vec<Name>)>,
    /// The student's answers that this game plays by.
    #[serde(deserialize_with = "interned")]
    pub own_exercises: Vec<Name>,
    /// Where a student's own game keeps its replays.
    pub folder: Option<PathBuf>,
    /// Only exercises use this game.
    pub is_for_exercises: bool,
}

impl Card {
    pub(crate) fn of<G: Lesson>() -> Self {
        let (view, files) = (G::view(), G::REPLAYS.files());
        let mut replays: Vec<_> = files
            .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
            .collect();
        replays.sort_unstable();
        Self {
            name: G::NAME,
            title: view.title,
            about: view.about,
            mistakes: G::mistakes().iter().map(|it| [it.name, it.does, it.tempting]).collect(),
            replays,
            choices: G::CHOICES.iter().map(|&(field, words)| (field, words.to_vec())).collect(),
            own_exercises: Vec::new(),
            folder: None,
            is_for_exercises: false,
        }
    }

    pub fn is_in_the_menu(&self) -> bool {
        !self.is_for_exercises || !self.own_exercises.is_empty()
    }

    /// Takes its replays from its own folder, as that is now.
    pub fn read_folder(&mut self) {
        let Some(folder) = &self.folder else { return };
        let read = |file: PathBuf| {
            Some((file.file_stem()?.to_str()?.to_owned(), read_replay(&file).ok()?))
        };
        self.replays =
            replay_files(folder).into_iter().filter_map(read).map(Intern::intern).collect();
    }

    /// The name and text of a mistake's shortest replay.
    pub fn shortest_replay(&self, mistake: &str) -> Option<(Name, Name)> {
        let is_its = |file: &str| file.strip_prefix("mistake-") == Some(mistake);
        self.replays.iter().copied().find(|(file, _)| is_its(file))
    }

    /// A mistake gets the config of its shortest replay, since on another it might never show.
    pub fn new_game(&self, mistake: Option<&str>) -> Opening {
        let opening = match mistake.and_then(|name| self.shortest_replay(&name.to_lowercase())) {
            Some((_, text)) => Opening { is_config_only: true, ..Opening::file("", text) },
            None => Opening { wants_seed: true, ..Opening::new_game(self.name) },
        };
        opening.with_mistake(mistake)
    }
}
