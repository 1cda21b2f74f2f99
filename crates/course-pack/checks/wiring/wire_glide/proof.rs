use bevy::prelude::*;
use lesson_kit::exercise::Proof;
use wiring::{CELL_SIZE, Model, Piece};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::plugin, solution::plugin)
        .right(|app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(PostUpdate, draw::<true>);
        })
        .breaks("Before the first tick", |app| {
            noting(app).add_systems(FixedPostUpdate, (note, draw::<true>).chain());
        })
        .breaks("Between two ticks", |app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(PreUpdate, draw::<true>);
        })
        .breaks("several ticks", |app| {
            noting(app).add_systems(
                Update,
                (note.run_if(resource_changed::<Model>), draw::<true>).chain(),
            );
        })
        .breaks("wrapped", |app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(Update, draw::<false>);
        })
        .done();
}

/// The last two places.
#[derive(Resource)]
struct Places([Vec3; 2]);

fn noting(app: &mut App) -> &mut App {
    let model = app.world().resource::<Model>();
    app.insert_resource(Places([model.place_of(model.state().body.head()); 2]))
}

fn note(model: Res<Model>, mut places: ResMut<Places>) {
    places.0 = [places.0[1], model.place_of(model.state().body.head())];
}

fn draw<const JUMPS: bool>(
    places: Res<Places>,
    time: Res<Time<Fixed>>,
    mut head: Single<&mut Transform, With<Piece>>,
) {
    let [before, now] = places.0;
    let part = if JUMPS && before.distance(now) > CELL_SIZE + 1.0 {
        1.0
    } else {
        time.overstep_fraction()
    };
    head.translation = before.lerp(now, part);
}
