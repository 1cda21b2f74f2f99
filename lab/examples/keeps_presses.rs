//! The right way: each frame records wishes, and each tick spends one. No tap is lost.
//!
//! `cargo run -p lab --example keeps_presses`

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

#[derive(Resource, Default)]
struct State {
    column: i32,
}

#[derive(Resource, Default)]
struct Wishes {
    steps: VecDeque<i32>,
}

fn main() {
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Time::<Fixed>::from_seconds(0.15))
        .init_resource::<State>()
        .init_resource::<Wishes>()
        .add_systems(Startup, set_up)
        .add_systems(RunFixedMainLoop, record.in_set(before_ticks))
        .add_systems(FixedUpdate, tick)
        .add_systems(Update, draw)
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(40.0)));
}

fn record(mut keys: MessageReader<KeyboardInput>, mut wishes: ResMut<Wishes>) {
    for key in keys.read() {
        if key.state.is_pressed() && !key.repeat {
            match key.key_code {
                KeyCode::ArrowLeft => wishes.steps.push_back(-1),
                KeyCode::ArrowRight => wishes.steps.push_back(1),
                _ => {}
            }
        }
    }
}

fn tick(mut wishes: ResMut<Wishes>, mut state: ResMut<State>) {
    if let Some(step) = wishes.steps.pop_front() {
        state.column += step;
    }
}

fn draw(state: Res<State>, mut square: Single<&mut Transform, With<Sprite>>) {
    square.translation.x = 40.0 * state.column as f32;
}
