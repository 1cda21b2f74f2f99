//! Snake's view in Bevy. The entities remember nothing: each frame makes them match the state.

use bevy::prelude::*;
use wiring::{Model, Piece};

/// Adds the systems that draw the model.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw);
}

/// Uses the entities that are there, and spawns or despawns only the difference.
fn draw(model: Res<Model>, pieces: Query<Entity, With<Piece>>, mut commands: Commands) {
    let state = model.state();
    let mut wanted = Vec::new();
    for (place, &cell) in state.body.order.iter().enumerate() {
        wanted.push((if place == 0 { Piece::Head } else { Piece::Body }, cell));
    }
    if let Some(food) = state.food {
        wanted.push((Piece::Food, food));
    }

    let mut old = pieces.iter();
    for (piece, cell) in wanted {
        let entity = old.next().unwrap_or_else(|| commands.spawn_empty().id());
        commands.entity(entity).insert((piece, Transform::from_translation(model.place_of(cell))));
    }
    for spare in old {
        commands.entity(spare).despawn();
    }
}
