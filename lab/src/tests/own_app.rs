//! A board inside an app that has systems and a timestep of its own, and inside `lab::play`.

use std::time::Duration;

use bevy::app::Plugins;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use catch::Catch;
use lesson_kit::view::{Shape, centre, point};
use session::captions::Device;
use session::{Order, Run};
use snake::Snake;
use state_core::Cell;
use state_core::paddle::Paddle;
use tictactoe_tracker::TicTacToe;

use super::rig::{add_a_screen, corners, in_window};
use crate::board::{Footer, Host, Shown, timestep};
use crate::{GameBoard, GamePlugin, Stage};

const OWN_STEP: Duration = Duration::from_millis(20);

pub(super) fn app_with<M>(plugins: impl Plugins<M>) -> App {
    let mut app = App::new();
    add_a_screen(&mut app);
    app.add_plugins(plugins).insert_resource(Time::<Fixed>::from_duration(OWN_STEP));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(OWN_STEP)).finish();
    app
}

fn app() -> App {
    app_with(GamePlugin)
}

/// As `lab::play` has it.
fn playing<G: lesson_kit::Lesson>() -> (App, Entity) {
    let mut app = app_with((GamePlugin, timestep::plugin));
    let board = spawn::<G>(&mut app);
    app.world_mut().get_mut::<GameBoard>(board).unwrap().host = Host::Play(Device::Keyboard);
    (app, board)
}

pub(super) fn run(app: &mut App, milliseconds: u128) {
    (0..milliseconds / OWN_STEP.as_millis()).for_each(|_| app.update());
}

fn spawn<G: lesson_kit::Lesson>(app: &mut App) -> Entity {
    let board = app.world_mut().spawn(GameBoard::new(G::default()).unwrap()).id();
    app.update();
    board
}

pub(super) fn send(app: &mut App, key_code: KeyCode, state: ButtonState) {
    let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
    let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    app.world_mut().write_message(WindowEvent::from(key));
}

pub(super) fn tap(app: &mut App, key_code: KeyCode) {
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
    run(&mut app, 320);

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
        send(&mut app, modifier, ButtonState::Pressed);
        tap(&mut app, KeyCode::KeyR);
        run(&mut app, 180);
        assert_eq!(board(&app, snake).state::<Snake>().unwrap().body.head(), Cell::new(10, 6));
    }
}

#[test]
fn only_a_board_that_listens_is_played() {
    let mut app = app();
    let [deaf, played] = [(); 2].map(|()| spawn::<Paddle>(&mut app));
    app.world_mut().get_mut::<GameBoard>(deaf).unwrap().listens = false;
    tap(&mut app, KeyCode::ArrowLeft);
    run(&mut app, 200);
    assert_eq!([deaf, played].map(|it| board(&app, it).state::<Paddle>().unwrap().paddle), [4, 3]);
}

#[test]
fn its_picture_stays_within_its_size_and_goes_with_it() {
    let mut app = app();
    let snake = spawn::<Snake>(&mut app);
    app.world_mut().get_mut::<GameBoard>(snake).unwrap().size = Vec2::new(300.0, 200.0);
    app.update();

    assert!(corners(&app).len() > 200);
    assert!(corners(&app).iter().all(|corner| corner.abs().cmple(vec2(150.0, 100.0)).all()));
    let mut layers = app.world_mut().query_filtered::<&ChildOf, With<Mesh2d>>();
    assert!(layers.iter(app.world()).all(|parent| parent.0 == snake));
    app.world_mut().entity_mut(snake).remove::<GameBoard>();
    app.update();
    assert_eq!(corners(&app), []);
}

#[test]
fn the_first_key_after_a_long_sleep_runs_no_tick_at_once() {
    for (mut app, catch) in [playing::<Catch>(), {
        let mut app = app();
        let catch = spawn::<Catch>(&mut app);
        (app, catch)
    }] {
        tap(&mut app, KeyCode::ArrowLeft);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(5))).update();
        let session = board(&app, catch).session();
        assert_eq!((session.run(), session.timeline::<Catch>().unwrap().end()), (Run::Running, 0));
    }
}

#[test]
fn a_caption_names_space_only_where_space_works() {
    let caption = |app: &App, board| app.world().get::<Footer>(board).unwrap().caption.clone();
    let (mut play, snake) = playing::<Snake>();
    [KeyCode::Enter, KeyCode::Space].into_iter().for_each(|key| tap(&mut play, key));
    play.update();
    assert_eq!(caption(&play, snake).unwrap().0, "Paused.  Space continues.");

    let mut app = app();
    let snake = spawn::<Snake>(&mut app);
    app.world_mut().get_mut::<GameBoard>(snake).unwrap().obey(Order::FreezeOrRun);
    tap(&mut app, KeyCode::Space);
    app.update();
    assert_eq!(caption(&app, snake).unwrap().0, "Paused.");
}

#[test]
fn a_shape_is_cut_off_at_the_edge_of_the_canvas() {
    let mut app = app();
    let snake = spawn::<Snake>(&mut app);
    let before = corners(&app);
    let area = app.world().get::<Stage>(snake).unwrap().placement().unwrap().area();
    let mut shown = app.world_mut().get_mut::<Shown>(snake).unwrap();
    shown.0.pictures[0].canvas.stamp(Shape::Disc, point(3.0, 0.0), 9.0, crate::palette::RED);
    app.update();
    let new = Vec::from_iter(corners(&app).into_iter().filter(|it| !before.contains(it)));
    assert!(new.iter().all(|&corner| area.inflate(0.5).contains(corner)));
    assert!(new.iter().any(|corner| corner.y > area.max.y - 1.0));
}

#[test]
fn a_click_finds_its_cell_on_a_board_that_is_moved_and_scaled() {
    let mut app = app();
    let game = spawn::<TicTacToe>(&mut app);
    let place = Transform::from_xyz(200.0, -50.0, 0.0).with_scale(Vec3::splat(0.5));
    app.world_mut().entity_mut(game).insert(place);
    app.update();

    let placement = app.world().get::<Stage>(game).unwrap().placement().unwrap();
    let cell = place.transform_point(placement.to_world(centre(Cell::new(2, 0))).extend(0.0));
    let (window, button, state) = (Entity::PLACEHOLDER, MouseButton::Left, ButtonState::Pressed);
    app.world_mut().write_message_batch([
        WindowEvent::from(CursorMoved {
            window,
            position: in_window(cell.truncate()),
            delta: None,
        }),
        WindowEvent::from(MouseButtonInput { button, state, window }),
    ]);
    app.update();
    let timeline = board(&app, game).session().timeline::<TicTacToe>().unwrap();
    assert_eq!(timeline.replay().script.words::<TicTacToe>(), ["r0c2"]);
}
