//! Everything but the window and the panels, so that tests can run it with neither.

use bevy::prelude::*;

use crate::board::{GamePlugin, Stage, timestep};
use crate::games::Games;
use crate::request::Requests;
use crate::screen::Screen;
use crate::workbench::{Outbox, Workbench};
use crate::{game, input, notices, schedule, shelf, switch};

pub(crate) fn wire(app: &mut App, games: Games) {
    app.insert_resource(games).init_resource::<Workbench>().init_resource::<Outbox>();
    app.init_resource::<Requests>().init_resource::<Screen>();
    app.add_plugins((GamePlugin, timestep::plugin, schedule::plugin, shelf::plugin));
    app.add_plugins((input::plugin, game::plugin, switch::plugin, notices::plugin));
    // The lab's one stage. It has a `GameBoard` while a game is open.
    app.world_mut().spawn(Stage::default());
}
