//! Plays the sounds that a board's ticks have made.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(target_os = "linux", path = "output_linux.rs")]
mod output;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
use lesson_kit::view::Sound;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::desktop::Speaker;
#[cfg(target_family = "wasm")]
pub(crate) use self::web::Speaker;
use super::files::GameFiles;

/// While this is true, no board makes a sound. The lab and [`play`](crate::play) switch it with M.
#[derive(Resource, Debug, Default)]
pub struct Muted(pub bool);

#[derive(Message, Clone, Copy)]
pub(super) enum Cue {
    Play(Sound),
    /// The player has stopped the clock, or has left the game.
    Silence,
}

pub(super) fn play(
    mut cues: MessageReader<Cue>,
    (mut speaker, mut files, muted): (ResMut<Speaker>, ResMut<GameFiles>, Res<Muted>),
) {
    for cue in cues.read().chain((muted.0 && muted.is_changed()).then_some(&Cue::Silence)) {
        match *cue {
            Cue::Play(sound) if !muted.0 => speaker.play(sound, &mut files),
            _ => speaker.silence(),
        }
    }
}
