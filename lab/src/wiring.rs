//! Everything but the window and the panels, so that tests can run it with neither.

use bevy::prelude::*;

use crate::games::Games;
use crate::workbench::{Outbox, Workbench};
use crate::{clock, game, input, picture, schedule, shelf, switch};

pub(crate) fn wire(app: &mut App, games: Games) {
    app.insert_resource(games).init_resource::<Workbench>().init_resource::<Outbox>();
    app.add_plugins((schedule::plugin, shelf::plugin));
    // In the order in which a key reaches the screen.
    app.add_plugins((input::plugin, switch::plugin, clock::plugin, game::plugin, picture::plugin));
}
