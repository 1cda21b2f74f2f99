//! Replay files on a desktop.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowEvent;
use lesson_kit::read_replay;
use session::{Opening, Place};

use crate::request::{Request, Requests};
use crate::screen::{Notice, Screen};

pub(crate) fn opening(path: &Path) -> Result<Opening, String> {
    let name = path.display().to_string();
    read_replay(path)
        .map_err(|error| format!("{name}: {error}"))
        .map(|text| Opening::scenario(name, text))
}

/// `game-1.toml` for `game.toml`, or a higher number if that is taken.
pub(crate) fn first_free(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut numbered =
        (1..).map(|number: u64| path.with_file_name(format!("{stem}-{number}.toml")));
    numbered.find(|path| !path.exists()).expect("some number is free")
}

pub(crate) fn open_dropped_files(
    mut events: MessageReader<WindowEvent>,
    mut requests: ResMut<Requests>,
    mut screen: ResMut<Screen>,
) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            open(path_buf, &mut requests, &mut screen);
        }
    }
}

pub(crate) fn open(path: &Path, requests: &mut Requests, screen: &mut Screen) {
    match opening(path) {
        Ok(opening) => requests.push_back(Request::Open(opening.at(Place::End))),
        Err(error) => screen.notice = Some(Notice::Failed(error)),
    }
}
