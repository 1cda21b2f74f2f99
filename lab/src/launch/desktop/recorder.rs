//! `--record`. It saves as play goes on, since a window can be killed without warning.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use bevy::prelude::*;
use lesson_kit::{Overwrite, save};
use session::SavedGame;

use crate::autosave;
use crate::platform::disk;
use crate::schedule::Save;
use crate::screen::{Notice, Screen};
use crate::shelf::Played;

/// Shared with the code that runs after the app has ended.
#[derive(Resource, Clone)]
pub(crate) struct Recorder(Arc<Mutex<RecorderState>>);

#[derive(Default)]
struct RecorderState {
    path: PathBuf,
    /// What this run last put in the file.
    saved: Option<SavedGame>,
    /// Whether that is the open game, which may be written over as it grows.
    is_open: bool,
    /// Whether the open game's last save failed.
    is_failing: bool,
    /// The error and the text of each game that could not be saved.
    unsaved: Vec<(String, String)>,
}

impl Recorder {
    pub(crate) fn new(path: PathBuf) -> Result<Self, String> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if folder.is_some_and(|folder| !folder.is_dir()) || (path.exists() && !path.is_file()) {
            return Err(format!(
                "cannot record to {}: name a file in a folder that exists",
                path.display()
            ));
        }
        Ok(Self(Arc::new(Mutex::new(RecorderState { path, ..default() }))))
    }

    pub(crate) fn install(self, app: &mut App) {
        autosave::plugin(app);
        app.insert_resource(self).add_systems(Last, record.in_set(Save));
    }

    /// What could not be saved is printed, so that it is not lost.
    pub(super) fn finish(&self) -> Result<(), String> {
        let state = self.state();
        state.unsaved.iter().for_each(|(_, text)| println!("{text}"));
        let Some((error, _)) = state.unsaved.last() else { return Ok(()) };
        Err(format!("{error}. The recording is printed above instead."))
    }

    fn state(&self) -> MutexGuard<'_, RecorderState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn record(mut played: MessageReader<Played>, recorder: Res<Recorder>, mut screen: ResMut<Screen>) {
    let mut state = recorder.state();
    for message in played.read() {
        let (Played::SoFar(game) | Played::Left(game)) = message;
        if std::mem::take(&mut state.is_failing) {
            state.unsaved.pop();
        }
        if let Err(error) = state.write(game) {
            let error = format!("cannot record to {}: {error}", state.path.display());
            screen.notice = Some(Notice::Failed(error.clone()));
            state.unsaved.push((error, game.text.clone()));
            state.is_failing = true;
        }
        if let Played::Left(_) = message {
            (state.is_open, state.is_failing) = (false, false);
        }
    }
}

impl RecorderState {
    fn write(&mut self, game: &SavedGame) -> io::Result<()> {
        match &self.saved {
            // Only the slider has moved, or the same game has been resumed.
            Some(saved) if saved.text == game.text => {
                self.is_open = true;
                return Ok(());
            }
            Some(saved) if self.is_open || saved.is_blank => {}
            // Merely opening a game does not push the last one aside.
            Some(_) if game.is_blank => return Ok(()),
            _ => set_aside(&self.path)?,
        }
        save(&self.path, &game.text, Overwrite::Yes)?;
        (self.saved, self.is_open) = (Some(game.clone()), true);
        Ok(())
    }
}

/// An earlier game in `game.toml` moves to `game-1.toml`, or the first such name that is free.
fn set_aside(path: &Path) -> io::Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        let aside = disk::first_free(path);
        fs::rename(path, &aside)?;
        eprintln!("What was in {} is now in {}.", path.display(), aside.display());
    }
    Ok(())
}
