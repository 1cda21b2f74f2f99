use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use lesson_kit::exercise::Proof;
use state_core::Direction::{Down, Left, Right, Up};
use wiring::Model;

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::plugin, solution::plugin)
        .right(on_the_fixed_clock::<SOUND>)
        .breaks("stops the ticks", on_the_fixed_clock::<OBEYS_A_REPEAT>)
        .breaks("a whole period", on_the_fixed_clock::<KEEPS_THE_TIME>)
        .breaks("is no wish", on_the_fixed_clock::<WISHES_IN_A_PAUSE>)
        .breaks("never resumes", on_the_fixed_clock::<FOCUS_FLIPS>)
        .done();
}

const SOUND: u8 = 0;
const OBEYS_A_REPEAT: u8 = 1;
const KEEPS_THE_TIME: u8 = 2;
const WISHES_IN_A_PAUSE: u8 = 3;
const FOCUS_FLIPS: u8 = 4;

#[derive(Resource, Default)]
struct Paused(bool);

fn on_the_fixed_clock<const BUG: u8>(app: &mut App) {
    let period = app.world().resource::<Model>().period();
    app.insert_resource(Time::<Fixed>::from_duration(period)).init_resource::<Paused>();
    app.add_systems(PreUpdate, record::<BUG>);
    app.add_systems(
        FixedUpdate,
        (|mut model: ResMut<Model>| model.tick()).run_if(|it: Res<Paused>| !it.0),
    );
    let empty = |mut time: ResMut<Time<Fixed>>| {
        let spare = time.overstep();
        time.discard_overstep(spare);
    };
    app.add_systems(Update, empty.run_if(|it: Res<Paused>| it.0 && BUG != KEEPS_THE_TIME));
}

fn record<const BUG: u8>(
    (mut keys, mut losses): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (mut paused, mut model): (ResMut<Paused>, ResMut<Model>),
) {
    losses.read().for_each(|_| paused.0 = BUG != FOCUS_FLIPS || !paused.0);
    for key in keys.read().filter(|it| it.state.is_pressed()) {
        paused.0 ^= key.key_code == KeyCode::Space && (!key.repeat || BUG == OBEYS_A_REPEAT);
        let arrows =
            [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];
        let place = arrows.iter().position(|&it| it == key.key_code && !key.repeat);
        if let Some(place) = place.filter(|_| !paused.0 || BUG == WISHES_IN_A_PAUSE) {
            model.wish([Up, Down, Left, Right][place]);
        }
    }
}
