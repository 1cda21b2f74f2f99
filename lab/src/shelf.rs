//! No game is lost: one that is closed, or whose future is played over, is put on a shelf.

use bevy::prelude::*;
use session::{Opening, SavedGame};

pub(crate) const MOST_GAMES: usize = 8;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<Played>();
}

/// For whoever saves games outside the lab: `--record`, or the page's address.
#[derive(Message)]
pub(crate) enum Played {
    SoFar(SavedGame),
    /// The last word on a game. What is played next is another one.
    Left(SavedGame),
}

/// The newest first.
#[derive(Resource, Default, Deref)]
pub(crate) struct Shelf(Vec<SavedGame>);

impl Shelf {
    /// A game that is open again is no longer set aside.
    pub(crate) fn take_off(&mut self, text: &str) {
        self.0.retain(|kept| kept.text != text);
    }
}

/// Returns whether the game was worth a place.
pub(crate) fn put(world: &mut World, game: SavedGame) -> bool {
    world.write_message(Played::Left(game.clone()));
    if game.as_new.is_some() {
        return false;
    }
    let mut shelf = world.resource_mut::<Shelf>();
    shelf.take_off(&game.text);
    let games = &mut shelf.0;
    // The shortest goes, so that many small trials never push out a long game.
    let length = |game: &SavedGame| (game.ticks, !game.is_blank);
    let shortest = (0..games.len()).rev().min_by_key(|&place| length(&games[place]));
    if let Some(place) = shortest.filter(|_| games.len() == MOST_GAMES) {
        games.remove(place);
    }
    games.insert(0, game);
    true
}

pub(crate) fn opening(game: &SavedGame) -> Opening {
    Opening::file("", &game.text).at(game.place)
}
