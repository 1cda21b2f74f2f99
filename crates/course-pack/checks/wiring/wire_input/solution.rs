//! Snake's keys and ticks in Bevy. Each frame records its keys, and then runs the ticks that are due.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use state_core::Direction;
use wiring::Model;

/// Adds the systems that give the model its keys and its ticks.
pub fn plugin(app: &mut App) {
    let period = app.world().resource::<Model>().period();
    let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
    app.insert_resource(Time::<Fixed>::from_duration(period));
    app.add_systems(RunFixedMainLoop, record_wishes.in_set(before_ticks));
    app.add_systems(FixedUpdate, tick);
}

fn record_wishes(mut keys: MessageReader<KeyboardInput>, mut model: ResMut<Model>) {
    for key in keys.read() {
        if key.state.is_pressed()
            && !key.repeat
            && let Some(direction) = direction_of(key.key_code)
        {
            model.wish(direction);
        }
    }
}

fn direction_of(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowUp => Some(Direction::Up),
        KeyCode::ArrowDown => Some(Direction::Down),
        KeyCode::ArrowLeft => Some(Direction::Left),
        KeyCode::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}

fn tick(mut model: ResMut<Model>) {
    model.tick();
}
