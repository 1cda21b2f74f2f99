//! The typed plugin, inside an app that has a timestep of its own.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use lesson_kit::{Lesson, Replay};
use snake::Snake;
use state_core::paddle::{Paddle, Side, Slide};
use state_core::{Direction, Input};
use tictactoe_tracker::TicTacToe;

use super::own_app::{app_with, run, send, tap};
use crate::{
    CheckLaws, Clock, GameSystems, KeepReplay, LawBroken, Model, ModelPlugin, ModelView,
    ThreadSafeGame, Ticked, ViewPlugin, Wishes,
};

fn one<G: ThreadSafeGame>(game: G, with: impl Bundle) -> (App, Entity) {
    let mut app = app_with(ModelPlugin::<G>::default());
    let entity = app.world_mut().spawn((Model::new(game), with)).id();
    app.update();
    (app, entity)
}

fn record<G: ThreadSafeGame>(app: &mut App, inputs: &[Input<G::Key>]) {
    let mut games = app.world_mut().query::<(&Model<G>, &mut Wishes<G>)>();
    let (model, mut wishes) = games.single_mut(app.world_mut()).unwrap();
    inputs.iter().for_each(|&input| wishes.record(model, input));
}

fn model<G: ThreadSafeGame>(app: &App, entity: Entity) -> &Model<G> {
    app.world().get(entity).unwrap()
}

fn long_frame(app: &mut App) {
    let usual = app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
    app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(460))).update();
    app.insert_resource(usual);
}

#[test]
fn a_model_is_changed_only_by_a_tick_that_changes_its_state() {
    #[derive(Resource, Default)]
    struct Seen(Vec<(u64, i32)>);

    let (mut app, _) = one(Paddle::default(), ());
    let note = |model: Single<&Model<Paddle>, Changed<Model<Paddle>>>, mut seen: ResMut<Seen>| {
        seen.0.push((model.ticks(), model.state().paddle));
    };
    app.init_resource::<Seen>().add_systems(Update, note.in_set(GameSystems::Draw));
    run(&mut app, 320);
    record::<Paddle>(&mut app, &[Input::Press(Side::Left), Input::Release(Side::Left)]);
    run(&mut app, 600);
    assert_eq!(app.world().resource::<Seen>().0, [(0, 4), (3, 3)]);
}

#[test]
fn each_tick_of_a_long_frame_has_its_message() {
    let (mut app, entity) = one(Paddle::default(), ());
    record::<Paddle>(&mut app, &[Input::Press(Side::Left); 2]);
    long_frame(&mut app);

    let mut messages = app.world_mut().resource_mut::<Messages<Ticked<Paddle>>>();
    let ticks = messages.drain().map(|it| (it.entity, it.tick, it.inputs.len(), it.decision));
    let slide = |from| Slide { from, to: from - 1 };
    let expected = [(entity, 1, 1, slide(4)), (entity, 2, 0, slide(3)), (entity, 3, 0, slide(2))];
    assert_eq!(Vec::from_iter(ticks), expected);
}

#[test]
fn a_system_in_the_fixed_wish_set_is_heard_by_that_tick() {
    let (mut app, entity) = one(Paddle::default(), ());
    let go_right = |game: Single<(&Model<Paddle>, &mut Wishes<Paddle>)>| {
        let (model, mut wishes) = game.into_inner();
        wishes.tap(model, Side::Right);
    };
    app.add_systems(FixedUpdate, go_right.in_set(GameSystems::Wish));
    long_frame(&mut app);
    assert_eq!(model::<Paddle>(&app, entity).state().paddle, 7);
}

#[test]
fn a_clock_that_is_started_again_waits_a_whole_period() {
    let (mut app, entity) = one(Paddle::default(), ());
    run(&mut app, 140);
    app.world_mut().get_mut::<Clock>(entity).unwrap().set_running(false);
    run(&mut app, 1000);
    app.world_mut().get_mut::<Clock>(entity).unwrap().set_running(true);
    long_frame(&mut app);
    run(&mut app, 140);
    assert_eq!(model::<Paddle>(&app, entity).ticks(), 0);
    run(&mut app, 20);
    assert_eq!(model::<Paddle>(&app, entity).ticks(), 1);
}

#[test]
fn laws_are_checked_only_when_asked() {
    let mut game = Paddle::default();
    game.rules.moved_paddle = |paddle, _, _| paddle + 2;
    let outcome = |(mut app, entity): (App, Entity)| {
        long_frame(&mut app);
        let mut broken = app.world_mut().resource_mut::<Messages<LawBroken>>();
        let laws = Vec::from_iter(broken.drain().map(|it| it.law));
        (laws, model::<Paddle>(&app, entity).ticks())
    };
    assert_eq!(outcome(one(game.clone(), ())), (vec![], 3));
    assert_eq!(outcome(one(game.clone(), CheckLaws)), (vec!["one-column-a-tick"], 1));

    let (mut app, entity) = one(game, CheckLaws);
    run(&mut app, 300);
    app.world_mut().entity_mut(entity).insert(Model::new(Paddle::default()));
    app.world_mut().resource_mut::<Messages<LawBroken>>().clear();
    assert_eq!(outcome((app, entity)), (vec![], 3), "a new model ticks again");
}

#[test]
fn a_kept_replay_ends_in_the_same_state_and_a_new_model_starts_afresh() {
    let (mut app, entity) = one(Snake::default(), KeepReplay::<Snake>::default());
    record::<Snake>(&mut app, &[Input::Press(Direction::Down), Input::Release(Direction::Down)]);
    run(&mut app, 160);
    record::<Snake>(&mut app, &[Input::Press(Direction::Left), Input::Release(Direction::Left)]);
    *app.world_mut().get_mut(entity).unwrap() = Model::new(Snake::default());
    record::<Snake>(&mut app, &[Input::Press(Direction::Up), Input::Press(Direction::Right)]);
    long_frame(&mut app);

    let snake = model::<Snake>(&app, entity);
    let file =
        app.world().get::<KeepReplay<Snake>>(entity).unwrap().replay(snake).unwrap().to_string();
    let replay: Replay<Snake> = file.parse().unwrap();
    assert_eq!(replay.script.words::<Snake>(), ["+up", "+right", "tick*3"]);
    assert_eq!(replay.run().0.subject().state(), snake.state());
    assert!(KeepReplay::default().replay(snake).is_none(), "it has missed the first ticks");
}

fn viewed<G: Lesson + ThreadSafeGame>() -> (App, Entity) {
    let mut app = app_with((ModelPlugin::<G>::default(), ViewPlugin::<G>::default()));
    let view = ModelView::<G>::new().unwrap();
    let entity = app.world_mut().spawn((Model::new(G::default()), view)).id();
    app.update();
    (app, entity)
}

#[test]
fn a_view_gives_a_model_its_keys_and_its_picture() {
    let (mut app, entity) = viewed::<Paddle>();
    tap(&mut app, KeyCode::KeyA);
    run(&mut app, 600);
    assert_eq!(model::<Paddle>(&app, entity).state().paddle, 3, "the key came up again");
    assert!(super::rig::corners(&app).len() > 40);

    send(&mut app, KeyCode::KeyD, ButtonState::Pressed);
    tap(&mut app, KeyCode::KeyR);
    run(&mut app, 300);
    assert_eq!(model::<Paddle>(&app, entity).state().paddle, 6, "the key is still down");
}

#[test]
fn a_view_follows_a_model_with_another_config() {
    let (mut app, entity) = viewed::<TicTacToe>();
    app.world_mut().entity_mut(entity).insert(Model::new(TicTacToe::new(5)));
    [KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::Enter]
        .into_iter()
        .for_each(|key| tap(&mut app, key));
    run(&mut app, 300);
    assert_eq!(model::<TicTacToe>(&app, entity).state().plays[0].column, 4);
}
