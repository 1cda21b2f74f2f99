//! Snake through the course's plugin. Only the keys and the drawing are left to write.
//!
//! `cargo run -p lab --example typed_model`

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use lab::{GameSystems, Model, ModelPlugin, Placement, Ticked, Wishes};
use lesson_kit::view::{centre, point};
use snake::{Decision, Snake};
use state_core::Direction;

#[derive(Component)]
struct Square;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, ModelPlugin::<Snake>::default()))
        .add_systems(Startup, set_up)
        .add_systems(RunFixedMainLoop, record.in_set(GameSystems::Wish))
        .add_systems(Update, (draw, announce).in_set(GameSystems::Draw))
        .run();
}

fn set_up(mut commands: Commands) {
    let mut game = Snake::default();
    game.config.wrap = true;
    commands.spawn(Camera2d);
    commands.spawn(Model::new(game));
}

fn record(
    mut keys: MessageReader<KeyboardInput>,
    game: Single<(&Model<Snake>, &mut Wishes<Snake>)>,
) {
    let (model, mut wishes) = game.into_inner();
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        match key.key_code {
            KeyCode::ArrowUp => wishes.tap(model, Direction::Up),
            KeyCode::ArrowDown => wishes.tap(model, Direction::Down),
            KeyCode::ArrowLeft => wishes.tap(model, Direction::Left),
            KeyCode::ArrowRight => wishes.tap(model, Direction::Right),
            _ => {}
        }
    }
}

fn draw(
    model: Single<&Model<Snake>, Changed<Model<Snake>>>,
    squares: Query<Entity, With<Square>>,
    mut commands: Commands,
) {
    squares.iter().for_each(|square| commands.entity(square).despawn());

    let (config, state) = (&model.game().config, model.state());
    let board = Placement::centred(point(config.width as f32, config.height as f32), 32.0);
    let body = state.body.order.iter().map(|&cell| (cell, Color::WHITE));
    let food = state.food.map(|cell| (cell, Color::srgb(1.0, 0.4, 0.4)));
    for (cell, colour) in body.chain(food) {
        let place = Transform::from_translation(board.to_world(centre(cell)).extend(0.0));
        commands.spawn((Square, Sprite::from_color(colour, Vec2::splat(30.0)), place));
    }
}

fn announce(mut ticks: MessageReader<Ticked<Snake>>) {
    for ticked in ticks.read() {
        if let Decision::Move { eats: true, .. } = ticked.decision {
            println!("It ate on tick {}.", ticked.tick);
        }
    }
}
