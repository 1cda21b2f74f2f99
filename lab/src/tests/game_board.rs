//! The public plugin, inside an app that has systems and a timestep of its own.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy::window::WindowEvent;
use snake::Snake;
use state_core::Cell;
use state_core::paddle::Paddle;

use crate::{GameBoard, GamePlugin};

const OWN_STEP: Duration = Duration::from_millis(20);

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, GamePlugin)).init_resource::<Assets<Image>>();
    app.insert_resource(Time::<Fixed>::from_duration(OWN_STEP));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(OWN_STEP)).finish();
    app
}

fn spawn<G: lesson_kit::Lesson>(app: &mut App) -> Entity {
    let board = app.world_mut().spawn(GameBoard::new(G::default()).unwrap()).id();
    app.update();
    board
}

fn send(app: &mut App, key_code: KeyCode, state: ButtonState) {
    let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
    let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    app.world_mut().write_message(WindowEvent::from(key));
}

fn tap(app: &mut App, key_code: KeyCode) {
    send(app, key_code, ButtonState::Pressed);
    send(app, key_code, ButtonState::Released);
}

fn board(app: &App, entity: Entity) -> &GameBoard {
    app.world().get(entity).unwrap()
}

#[test]
fn a_board_keeps_its_own_period_and_leaves_the_apps_alone() {
    let mut app = app();
    let snake = spawn::<Snake>(&mut app);
    [KeyCode::ArrowUp, KeyCode::ArrowLeft].into_iter().for_each(|key| tap(&mut app, key));
    (0..16).for_each(|_| app.update());

    assert_eq!(board(&app, snake).state::<Snake>().unwrap().body.head(), Cell::new(9, 6));
    assert!(board(&app, snake).state::<Paddle>().is_none());
    assert_eq!(app.world().resource::<Time<Fixed>>().timestep(), OWN_STEP);
}

#[test]
fn a_shortcut_is_not_a_key_of_the_board() {
    for modifier in [KeyCode::AltLeft, KeyCode::ControlRight] {
        let mut app = app();
        let snake = spawn::<Snake>(&mut app);
        send(&mut app, modifier, ButtonState::Pressed);
        tap(&mut app, KeyCode::KeyS);
        send(&mut app, modifier, ButtonState::Released);
        tap(&mut app, KeyCode::KeyW);
        (0..8).for_each(|_| app.update());
        assert_eq!(board(&app, snake).state::<Snake>().unwrap().body.head(), Cell::new(10, 6));
    }
}

#[test]
fn only_a_board_that_listens_is_played() {
    let mut app = app();
    let [deaf, played] = [(); 2].map(|()| spawn::<Paddle>(&mut app));
    app.world_mut().get_mut::<GameBoard>(deaf).unwrap().listens = false;
    tap(&mut app, KeyCode::ArrowLeft);
    (0..10).for_each(|_| app.update());
    assert_eq!([deaf, played].map(|it| board(&app, it).state::<Paddle>().unwrap().paddle), [4, 3]);
}

#[test]
fn its_sprites_stay_within_its_size_and_go_with_it() {
    let mut app = app();
    let own = app.world_mut().spawn(Sprite::default()).id();
    let snake = spawn::<Snake>(&mut app);
    app.world_mut().get_mut::<GameBoard>(snake).unwrap().size = Vec2::new(300.0, 200.0);
    app.update();

    let mut pieces = app.world_mut().query::<(&ChildOf, &Transform)>();
    assert!(pieces.iter(app.world()).count() > 50);
    for (parent, place) in pieces.iter(app.world()) {
        assert_eq!(parent.0, snake);
        assert!(place.translation.abs().cmple(Vec3::new(150.0, 100.0, 1.0)).all(), "{place:?}");
    }
    app.world_mut().entity_mut(snake).remove::<GameBoard>();
    app.update();
    let mut sprites = app.world_mut().query_filtered::<Entity, With<Sprite>>();
    assert_eq!(Vec::from_iter(sprites.iter(app.world())), [own]);
}
