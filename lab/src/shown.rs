//! The session's plain data, as Bevy resources.

use bevy::prelude::*;
use session::{Catalog, Frame};

/// The games that the menu offers.
#[derive(Resource, Deref)]
pub(crate) struct Games(pub(crate) Catalog);

/// The open game's latest frame. Sprites and panels see only this. It is empty in the menu.
#[derive(Resource, Default, Deref)]
pub(crate) struct Shown(pub(crate) Frame);
