use bevy::prelude::*;
use session::Frame;

/// The open game's latest frame. Sprites and panels see only this. It is empty in the menu.
#[derive(Resource, Default, Deref)]
pub(crate) struct Shown(pub(crate) Frame);
