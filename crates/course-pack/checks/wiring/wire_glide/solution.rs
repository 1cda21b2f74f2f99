//! One system notes the head before each tick, and one draws it after all of them.

use bevy::prelude::*;
use wiring::{CELL_SIZE, Model, Piece};

/// The head's place before the last tick, once there has been one.
#[derive(Resource, Default)]
struct Before(Option<Vec3>);

/// Adds the systems that move the head's entity.
pub fn plugin(app: &mut App) {
    app.init_resource::<Before>().add_systems(FixedPreUpdate, remember).add_systems(Update, glide);
}

fn head_of(model: &Model) -> Vec3 {
    model.place_of(model.state().body.head())
}

fn remember(model: Res<Model>, mut before: ResMut<Before>) {
    before.0 = Some(head_of(&model));
}

fn glide(
    model: Res<Model>,
    before: Res<Before>,
    time: Res<Time<Fixed>>,
    mut head: Single<&mut Transform, With<Piece>>,
) {
    let now = head_of(&model);
    let before = before.0.filter(|before| before.distance(now) < 1.5 * CELL_SIZE).unwrap_or(now);
    head.translation = before.lerp(now, time.overstep_fraction());
}
