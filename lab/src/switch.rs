//! Opens and closes games.

use bevy::prelude::*;

use crate::autosave::Autosave;
use crate::clock::Clock;
use crate::game::OpenGame;
use crate::games::{Games, Ready};
use crate::request::{Request, Requests};
use crate::schedule::BeforeTicks;
use crate::screen::{Choice, Notice, Screen};
use crate::shelf::{self, Shelf};
use crate::shown::Shown;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(RunFixedMainLoop, switch_game.in_set(BeforeTicks::SwitchGame));
}

fn switch_game(world: &mut World) {
    // Requests for a game are left over only if none is open.
    let mut requests = world.resource_mut::<Requests>();
    while requests.next_for_game().is_some() {}

    match requests.pop_front() {
        Some(Request::Open(opening)) => match world.resource::<Games>().prepare(&opening) {
            Ok(ready) => {
                open(world, ready);
                world.resource_mut::<Shelf>().take_off(&opening.replay);
            }
            Err(error) => world.resource_mut::<Screen>().notice = Some(Notice::Failed(error)),
        },
        Some(Request::ShowMenu) => close(world),
        Some(Request::Quit) => {
            world.write_message(AppExit::Success);
        }
        Some(Request::Game(_) | Request::ChangeSpeed(_)) | None => {}
    }
}

pub(crate) fn open(world: &mut World, Ready { card, session }: Ready) {
    close(world);
    let mut screen = world.resource_mut::<Screen>();
    (screen.game, screen.chosen) = (Some(card), Choice::Lesson(card));
    world.insert_resource(OpenGame::new(session));
    if let Some(mut autosave) = world.get_resource_mut::<Autosave>() {
        *autosave = Autosave::default();
    }
}

/// Wishes and held keys live in the game's session, so they go to the shelf with it.
pub(crate) fn close(world: &mut World) {
    let game = world.remove_resource::<OpenGame>();
    let is_on_the_shelf = game.is_some_and(|mut game| shelf::put(world, game.session.saved()));

    let mut screen = world.resource_mut::<Screen>();
    (screen.game, screen.dialog, screen.notice) = (None, None, None);
    screen.microscope.branches.clear();
    if is_on_the_shelf {
        screen.chosen = Choice::Resume;
    }
    world.insert_resource(Clock::default());
    world.insert_resource(Shown::default());
}
