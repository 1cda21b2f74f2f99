use crate::wire::Name;

/// Something to hear, which [`View::with_sounds`](super::View::with_sounds) makes of a tick. All but
/// the last two are built in, and need no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Sound {
    /// A short, soft note: a bounce, a step or a move.
    Blip,
    /// Two bright notes: something is collected.
    Coin,
    /// A note that slides up.
    Jump,
    /// A note that falls fast.
    Shot,
    /// A short crack.
    Hit,
    /// A long rumble.
    Boom,
    /// Four notes that rise.
    Win,
    /// Three notes that fall.
    Lose,
    /// A WAV or Ogg Vorbis file of the project's `assets` folder.
    File(#[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))] Name),
    /// Such a file, played in a loop for as long as each tick gives it.
    Music(#[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))] Name),
}
