//! A pause is a state of the clock, so this keeps an accumulator of its own.

use std::time::Duration;

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use state_core::Direction;
use wiring::Model;

#[derive(Resource, Default)]
struct Clock {
    is_paused: bool,
    spare: Duration,
}

/// Adds the systems that give the model its keys and its ticks, unless it is paused.
pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, (watch_the_focus, record, tick).chain());
}

fn watch_the_focus(mut losses: MessageReader<KeyboardFocusLost>, mut clock: ResMut<Clock>) {
    clock.is_paused |= losses.read().count() > 0;
}

fn record(
    mut keys: MessageReader<KeyboardInput>,
    mut clock: ResMut<Clock>,
    mut model: ResMut<Model>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        match key.key_code {
            KeyCode::Space => clock.is_paused = !clock.is_paused,
            _ if clock.is_paused => {}
            KeyCode::ArrowUp => model.wish(Direction::Up),
            KeyCode::ArrowDown => model.wish(Direction::Down),
            KeyCode::ArrowLeft => model.wish(Direction::Left),
            KeyCode::ArrowRight => model.wish(Direction::Right),
            _ => {}
        }
    }
}

fn tick(time: Res<Time>, mut clock: ResMut<Clock>, mut model: ResMut<Model>) {
    clock.spare = if clock.is_paused { Duration::ZERO } else { clock.spare + time.delta() };
    while clock.spare >= model.period() {
        clock.spare -= model.period();
        model.tick();
    }
}
