//! The address follows the game, so that a reload, Back and Forward all return to it.

use bevy::prelude::*;
use session::SavedGame;

use crate::games::Games;
use crate::launch::link;
use crate::platform::page;
use crate::schedule::Save;
use crate::screen::{self, Notice, Screen};
use crate::shelf::Played;
use crate::{autosave, switch};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Address>().add_plugins(autosave::plugin);
    app.add_systems(First, open_the_address).add_systems(Last, follow_the_game.in_set(Save));
}

#[derive(Resource, Default)]
struct Address {
    /// The open game, as it last was written down.
    game: Option<SavedGame>,
    /// Whether the address stands for the open game, and not for an earlier one or the menu.
    is_the_games: bool,
    link: String,
}

fn open_the_address(world: &mut World) {
    let Some(link) = page::arrival() else { return };
    switch::close(world);
    // The game that was left has an entry of its own, which is not this one.
    world.resource_mut::<Messages<Played>>().clear();
    let is_the_games = match link::read(&link, world.resource::<Games>()) {
        Ok((game, panels)) => {
            world.resource_mut::<Screen>().microscope.panels = panels.into_iter().collect();
            game.map(|game| switch::open(world, game.into())).is_some()
        }
        Err(error) => {
            world.resource_mut::<Screen>().notice = Some(Notice::Failed(error));
            false
        }
    };
    world.insert_resource(Address { is_the_games, ..default() });
}

fn follow_the_game(
    mut played: MessageReader<Played>,
    screen: Res<Screen>,
    mut address: ResMut<Address>,
    mut panels: Local<std::collections::BTreeSet<screen::Panel>>,
) {
    for message in played.read() {
        let (Played::SoFar(game) | Played::Left(game)) = message;
        address.game = Some(game.clone());
        address.show(&screen);
        if let Played::Left(_) = message {
            (address.game, address.is_the_games) = (None, false);
        }
    }
    if *panels != screen.microscope.panels {
        panels.clone_from(&screen.microscope.panels);
        address.show(&screen);
    }
}

impl Address {
    fn show(&mut self, screen: &Screen) {
        let Some(game) = &self.game else { return };
        let link = link::write(game, &screen.microscope.panels);
        if link != self.link {
            page::follow(&link, !self.is_the_games);
        }
        (self.link, self.is_the_games) = (link, true);
    }
}
