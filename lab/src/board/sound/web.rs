//! In a page, the browser decodes and mixes.

use bevy::prelude::*;
use lesson_kit::view::Sound;
use session::effects;

use crate::board::files::GameFiles;
use crate::platform::page;

#[derive(Resource, Default)]
pub(crate) struct Speaker {
    pub(crate) is_plugged_in: bool,
}

impl Speaker {
    pub(super) fn play(&mut self, sound: Sound, files: &mut GameFiles) {
        match sound {
            _ if !self.is_plugged_in => {}
            Sound::File(name) if page::play_file(name) => {}
            Sound::Music(name) if page::play_music(name) => {}
            Sound::File(name) | Sound::Music(name) => {
                files.problem = Some(format!("assets/{name} is missing."));
            }
            _ => page::play_effect(&format!("{sound:?}"), &effects::samples(sound)),
        }
    }

    pub(super) fn silence(&mut self) {
        page::silence();
    }
}
