use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use lesson_kit::exercise::Proof;
use state_core::Cell;
use wiring::{Model, Piece};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::plugin, solution::plugin)
        .right(|app| _ = app.add_systems(Update, (clear::<With<Piece>>, spawn).chain()))
        .right(|app| {
            let redraw = (clear::<With<Piece>>, spawn).chain();
            app.add_systems(PostUpdate, redraw.run_if(resource_changed::<Model>));
        })
        .breaks("first frame", |app| {
            app.add_systems(FixedPostUpdate, (clear::<With<Piece>>, spawn).chain());
        })
        .breaks("moves and grows", |app| _ = app.add_systems(Startup, spawn))
        .breaks("moves and grows", |app| _ = app.add_systems(Update, spawn))
        .breaks("moves and grows", |app| {
            app.add_systems(PreUpdate, (clear::<With<Piece>>, spawn).chain());
        })
        .breaks("different model", |app| _ = app.add_systems(Update, by_a_list::<false>))
        .breaks("despawned come back", |app| _ = app.add_systems(Update, by_a_list::<true>))
        .breaks("nothing but the pieces", |app| {
            app.add_systems(Update, (clear::<With<Transform>>, spawn).chain());
        })
        .breaks("A long snake", |app| {
            app.add_systems(Update, (clear::<With<Piece>>, spawn_a_hundred).chain());
        })
        .done();
}

fn wanted(model: &Model) -> Vec<(Piece, Transform)> {
    let (state, at) =
        (model.state(), |cell: Cell| Transform::from_translation(model.place_of(cell)));
    let kinds = [Piece::Head].into_iter().chain(std::iter::repeat(Piece::Body));
    let snake = kinds.zip(state.body.order.iter().map(|&cell| at(cell)));
    state.food.map(|food| (Piece::Food, at(food))).into_iter().chain(snake).collect()
}

fn clear<Which: QueryFilter>(entities: Query<Entity, Which>, mut commands: Commands) {
    entities.iter().for_each(|entity| commands.entity(entity).despawn());
}

fn spawn(model: Res<Model>, mut commands: Commands) {
    commands.spawn_batch(wanted(&model));
}

fn spawn_a_hundred(model: Res<Model>, mut commands: Commands) {
    commands.spawn_batch(Vec::from_iter(wanted(&model).into_iter().take(100)));
}

fn by_a_list<const SHRINKS: bool>(
    model: Res<Model>,
    mut own: Local<Vec<Entity>>,
    mut commands: Commands,
) {
    let wanted = wanted(&model);
    while SHRINKS && own.len() > wanted.len() {
        own.pop().into_iter().for_each(|spare| commands.entity(spare).try_despawn());
    }
    for (place, piece) in wanted.into_iter().enumerate() {
        match own.get(place) {
            Some(&entity) => _ = commands.entity(entity).try_insert(piece),
            None => own.push(commands.spawn(piece).id()),
        }
    }
}
