//! The wrong way: a tick that asks about the keys. Tap Left and Right, and most taps are lost.
//!
//! `cargo run -p lab --example loses_presses`

use bevy::prelude::*;

#[derive(Resource, Default)]
struct State {
    column: i32,
}

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Time::<Fixed>::from_seconds(0.15))
        .init_resource::<State>()
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, tick)
        .add_systems(Update, draw)
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(40.0)));
}

fn tick(keys: Res<ButtonInput<KeyCode>>, mut state: ResMut<State>) {
    if keys.just_pressed(KeyCode::ArrowLeft) {
        state.column -= 1;
    }
    if keys.just_pressed(KeyCode::ArrowRight) {
        state.column += 1;
    }
}

fn draw(state: Res<State>, mut square: Single<&mut Transform, With<Sprite>>) {
    square.translation.x = 40.0 * state.column as f32;
}
