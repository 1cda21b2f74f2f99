//! Opens and closes games.

use bevy::prelude::*;
use session::SavedGame;

use crate::autosave::Autosave;
use crate::board::{GameBoard, Host, Stage};
use crate::games::{Games, ReadyGame};
use crate::request::{Request, Requests};
use crate::schedule::BeforeTicks;
use crate::screen::{Choice, Notice, Screen};
use crate::shelf::{Played, Shelf};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(RunFixedMainLoop, switch_game.in_set(BeforeTicks::SwitchGame));
}

fn switch_game(world: &mut World) {
    // Requests for a game are left over only if none is open.
    let mut requests = world.resource_mut::<Requests>();
    while requests.next_for_game().is_some() {}

    match requests.pop_front() {
        Some(Request::Open(opening)) => match world.resource::<Games>().prepare(&opening) {
            Ok(ready) => open_from(world, ready, &opening.replay),
            Err(error) => world.resource_mut::<Screen>().notice = Some(Notice::Failed(error)),
        },
        Some(Request::ShowMenu) => close(world),
        Some(Request::Quit) => {
            world.write_message(AppExit::Success);
        }
        Some(Request::Game(_) | Request::ChangeSpeed(_)) | None => {}
    }
}

pub(crate) fn open(world: &mut World, ready: ReadyGame) {
    open_from(world, ready, "");
}

/// The shelf knows its own games by their text.
fn open_from(world: &mut World, ReadyGame { card, session }: ReadyGame, text: &str) {
    let left = leave(world);
    world.resource_mut::<Shelf>().switch(left, text);
    let mut screen = world.resource_mut::<Screen>();
    (screen.game, screen.chosen) = (Some(card), Choice::Lesson(card));
    stage(world).insert(GameBoard::of(session, Host::Lab));
    if let Some(mut autosave) = world.get_resource_mut::<Autosave>() {
        *autosave = Autosave::default();
    }
}

pub(crate) fn close(world: &mut World) {
    if leave(world).is_some_and(|game| world.resource_mut::<Shelf>().put(game)) {
        world.resource_mut::<Screen>().chosen = Choice::Resume;
    }
}

/// Wishes and held keys live in the game's session, so they go to the shelf with it.
fn leave(world: &mut World) -> Option<SavedGame> {
    let mut screen = world.resource_mut::<Screen>();
    (screen.game, screen.dialog, screen.notice) = (None, None, None);
    screen.microscope.branches.clear();
    world.resource_mut::<Time<Virtual>>().set_relative_speed(1.0);

    let game = stage(world).take::<GameBoard>()?.game.saved();
    world.write_message(Played::Left(game.clone()));
    Some(game)
}

fn stage(world: &mut World) -> EntityWorldMut<'_> {
    let stage = world.query_filtered::<Entity, With<Stage>>().single(world);
    world.entity_mut(stage.expect("the lab has one stage"))
}
