//! On a desktop we mix, and a thread keeps the system's output open while there is play.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use lesson_kit::view::Sound;
use media::{Clip, Mixer};
use session::effects;

use super::output;
use crate::board::files::GameFiles;

/// After this much silence the output is closed, so that a laptop can rest.
const LINGER: Duration = Duration::from_secs(20);

#[derive(Resource, Default)]
pub(crate) struct Speaker {
    /// An app with no window, such as a test's, opens no output.
    pub(crate) is_plugged_in: bool,
    mixer: Arc<Mutex<Mixer>>,
    effects: BTreeMap<Sound, Arc<Clip>>,
    /// Tells the thread how long each new clip is.
    lengths: Option<Sender<Duration>>,
}

impl Speaker {
    pub(super) fn play(&mut self, sound: Sound, files: &mut GameFiles) {
        let effect = || {
            let frames = effects::samples(sound).into_iter().map(|sample| [sample; 2]).collect();
            Arc::new(Clip { rate: effects::RATE, frames })
        };
        let clip = match sound {
            Sound::Music("") => return self.mixer().set_music(None),
            Sound::File(name) | Sound::Music(name) => files.clip(name),
            _ => Some(self.effects.entry(sound).or_insert_with(effect).clone()),
        };
        let Some(clip) = clip else { return };
        let length = Duration::from_secs(clip.frames.len() as u64 / u64::from(clip.rate));
        match sound {
            Sound::Music(_) => self.mixer().set_music(Some(clip)),
            _ => self.mixer().play(clip),
        }
        if self.is_plugged_in {
            let lengths = self.lengths.get_or_insert_with(|| {
                let ((sender, lengths), mixer) = (mpsc::channel(), self.mixer.clone());
                thread::spawn(move || keep_output_open(&mixer, &lengths));
                sender
            });
            let _ = lengths.send(length);
        }
    }

    pub(super) fn silence(&mut self) {
        self.mixer().stop_all();
    }

    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        lock(&self.mixer)
    }
}

fn keep_output_open(mixer: &Arc<Mutex<Mixer>>, lengths: &Receiver<Duration>) {
    while let Ok(mut longest) = lengths.recv() {
        let mixer = mixer.clone();
        // With no audio on this machine, it is `None`, and the game is silent.
        let _output =
            output::open(move |samples, channels, rate| lock(&mixer).fill(samples, channels, rate));
        while let Ok(length) = lengths.recv_timeout(longest + LINGER) {
            longest = longest.max(length);
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
