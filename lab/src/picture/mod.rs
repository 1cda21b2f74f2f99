//! From a view's canvas to entities on the screen.

mod sprites;
mod stage;
mod stamps;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use sprites::Piece;
pub(crate) use stage::{CAPTION_HEIGHT, HEADING_HEIGHT, Placement, Stage, vector};
pub(crate) use stamps::{Stamps, image_of};

use crate::schedule::Describe;
use crate::shown::Shown;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<Stamps>();
    let is_stale = resource_changed::<Shown>.or_else(resource_changed::<Stage>);
    app.add_systems(
        Update,
        (stage::place_boards, sprites::match_sprites).chain().after(Describe).run_if(is_stale),
    );
}
