//! Snake in a window, on your own answers to the first two exercises of lesson 7. R restarts it.
//!
//! `cargo run -p lab --features mine --example my_snake`
#![allow(
    unreachable_pub,
    unused,
    reason = "the answers are written for their checks, and may be starters"
)]

#[path = "../../crates/wiring/exercises/wire_input.rs"]
mod wire_input;
#[path = "../../crates/wiring/exercises/wire_view.rs"]
mod wire_view;

use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use snake::{Config, Snake};
use state_core::Game;
use wiring::{CELL_SIZE, Model, Piece};

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(new_game())
        .add_plugins((wire_input::plugin, wire_view::plugin))
        .add_systems(Startup, set_up)
        .add_systems(Update, restart.run_if(input_just_pressed(KeyCode::KeyR)))
        .add_observer(give_a_sprite)
        .run();
}

fn new_game() -> Model {
    // With no walls, the game is not over before the window has opened.
    let game = Snake { config: Config { wrap: true, ..Config::default() }, ..Snake::default() };
    let period = game.period();
    Model::new(game, period)
}

fn set_up(mut commands: Commands) {
    let Config { width, height, .. } = Config::default();
    let floor =
        Sprite::from_color(Color::BLACK, Vec2::new(width as f32, height as f32) * CELL_SIZE);
    commands.spawn(Camera2d);
    commands.spawn((floor, Transform::from_xyz(0.0, 0.0, -1.0)));
}

fn restart(mut model: ResMut<Model>) {
    *model = new_game();
}

fn give_a_sprite(inserted: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) {
    let colour = match pieces.get(inserted.entity) {
        Ok(Piece::Head) => Color::srgb(0.3, 0.85, 0.65),
        Ok(Piece::Food) => Color::srgb(1.0, 0.45, 0.45),
        _ => Color::srgb(0.15, 0.55, 0.5),
    };
    commands
        .entity(inserted.entity)
        .try_insert(Sprite::from_color(colour, Vec2::splat(CELL_SIZE - 2.0)));
}
