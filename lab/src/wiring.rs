//! Everything but the window and the panels, so that tests can run it with neither.

use bevy::prelude::*;
use session::Catalog;

use crate::shown::Games;
use crate::{clock, game, input, picture, schedule, shelf, switch};

pub(crate) fn wire(app: &mut App, catalog: Catalog) {
    app.insert_resource(Games(catalog)).add_plugins((schedule::plugin, shelf::plugin));
    // In the order in which a key reaches the screen.
    app.add_plugins((input::plugin, switch::plugin, clock::plugin, game::plugin, picture::plugin));
}
