//! The games that were set aside, and a message about each game for the systems that save it.

use bevy::prelude::*;
use session::SavedGame;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<Played>();
}

/// For whoever saves games outside the lab: `--record`, or the page's address.
#[derive(Message)]
pub(crate) enum Played {
    SoFar(SavedGame),
    /// The last message about a game. What is played next is another one.
    Left(SavedGame),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Shelf(session::Shelf);

/// Takes a future that has been played over.
pub(crate) fn put(world: &mut World, game: SavedGame) {
    world.write_message(Played::Left(game.clone()));
    world.resource_mut::<Shelf>().put(game);
}
