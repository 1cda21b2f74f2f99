use bevy::prelude::*;
use lesson_kit::exercise::Proof;
use wiring::{CELL_SIZE, Model, Piece};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::plugin, solution::plugin)
        .right(|app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(PostUpdate, draw::<1>);
        })
        .breaks("Before the first tick", |app| {
            noting(app).add_systems(FixedPostUpdate, (note, draw::<1>).chain());
        })
        .breaks("Between two ticks", |app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(PreUpdate, draw::<1>);
        })
        .breaks("several ticks", |app| {
            noting(app)
                .add_systems(Update, (note.run_if(resource_changed::<Model>), draw::<1>).chain());
        })
        .breaks("wrapped", |app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(Update, draw::<99>);
        })
        .breaks("stands still", |app| {
            let has_moved = |model: Res<Model>, places: Res<Places>| {
                model.place_of(model.state().body.head()) != places.0[1]
            };
            noting(app)
                .add_systems(FixedPostUpdate, note.run_if(has_moved))
                .add_systems(Update, draw::<1>);
        })
        .breaks("wrapped", |app| {
            noting(app).add_systems(FixedPostUpdate, note).add_systems(Update, draw::<2>);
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

/// It glides over this many cells at most.
fn draw<const CELLS: u8>(
    places: Res<Places>,
    time: Res<Time<Fixed>>,
    mut head: Single<&mut Transform, With<Piece>>,
) {
    let [before, now] = places.0;
    let part = if before.distance(now) > f32::from(CELLS) * CELL_SIZE + 1.0 {
        1.0
    } else {
        time.overstep_fraction()
    };
    head.translation = before.lerp(now, part);
}
