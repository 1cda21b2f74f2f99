use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use lesson_kit::exercise::Proof;
use state_core::Direction;
use wiring::Model;

use super::{EXERCISE, check, solution, starter};

const ARROWS: [(KeyCode, Direction); 4] = [
    (KeyCode::ArrowUp, Direction::Up),
    (KeyCode::ArrowDown, Direction::Down),
    (KeyCode::ArrowLeft, Direction::Left),
    (KeyCode::ArrowRight, Direction::Right),
];

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::plugin, solution::plugin)
        .right(|app| _ = ticking(app).add_systems(FixedPreUpdate, by_messages::<false, false>))
        .right(|app| {
            app.add_systems(Update, (by_messages::<false, false>, by_own_clock).chain());
        })
        .breaks("once for each period", |app| _ = app.add_systems(Update, tick))
        .breaks("once for each period", |app| _ = app.add_systems(FixedUpdate, tick))
        .breaks("once for each period", |app| _ = app.add_systems(Update, at_most_once_a_frame))
        .breaks("is one wish", |app| _ = ticking(app).add_systems(FixedPreUpdate, by_just_pressed))
        .breaks("is one wish", |app| {
            ticking(app).add_systems(PreUpdate, by_messages::<true, false>);
        })
        .breaks("in their order", |app| {
            ticking(app).add_systems(PreUpdate, by_just_pressed.after(InputSystems));
        })
        .breaks("A repeat", |app| {
            ticking(app).add_systems(PreUpdate, by_messages::<false, true>);
        })
        .breaks("before the ticks", |app| {
            ticking(app).add_systems(Update, by_messages::<false, false>);
        })
        .done();
}

fn ticking(app: &mut App) -> &mut App {
    let set_the_clock =
        |model: Res<Model>, mut time: ResMut<Time<Fixed>>| time.set_timestep(model.period());
    app.add_systems(Startup, set_the_clock).add_systems(FixedUpdate, tick)
}

fn tick(mut model: ResMut<Model>) {
    model.tick();
}

fn by_own_clock(time: Res<Time>, mut saved: Local<f32>, mut model: ResMut<Model>) {
    *saved += time.delta_secs();
    while *saved >= model.period().as_secs_f32() {
        *saved -= model.period().as_secs_f32();
        model.tick();
    }
}

fn at_most_once_a_frame(time: Res<Time>, mut saved: Local<Duration>, mut model: ResMut<Model>) {
    *saved += time.delta();
    if *saved >= model.period() {
        *saved -= model.period();
        model.tick();
    }
}

fn by_messages<const RELEASES: bool, const REPEATS: bool>(
    mut keys: MessageReader<KeyboardInput>,
    mut model: ResMut<Model>,
) {
    for key in
        keys.read().filter(|it| (RELEASES || it.state.is_pressed()) && (REPEATS || !it.repeat))
    {
        ARROWS.iter().filter(|it| it.0 == key.key_code).for_each(|it| model.wish(it.1));
    }
}

fn by_just_pressed(keys: Res<ButtonInput<KeyCode>>, mut model: ResMut<Model>) {
    ARROWS.iter().filter(|it| keys.just_pressed(it.0)).for_each(|it| model.wish(it.1));
}
