//! `wiring/wire-view`

#[cfg(feature = "bevy")]
#[path = "judging.rs"]
mod judging;

use lesson_kit::exercise::{Exercise, Kind};

#[cfg(feature = "bevy")]
pub use judging::check;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "wiring/wire-view",
    title: "Write the Bevy systems that draw",
    hints: &[
        "Do not follow what each tick did. A frame may have had no tick or five. Ask only what the \
         state is now.",
        "One system in `Update` is enough. It needs `Res<Model>`, `Commands`, and \
         `Query<Entity, With<Piece>>` for the pieces that are there already.",
        "The simplest way: despawn every piece, and then spawn one for each cell of the body and one \
         for the food. `Transform::from_translation(model.place_of(cell))` is its place.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};
