//! `wiring/wire-glide`

#[cfg(feature = "bevy")]
#[path = "judging.rs"]
mod judging;

use lesson_kit::exercise::{Exercise, Kind};

#[cfg(feature = "bevy")]
pub use judging::check;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "wiring/wire-glide",
    title: "Draw the head between two ticks",
    hints: &[
        "The model has only its last state, so you must note the head's place before each tick. A frame may have several ticks.",
        "Keep that place in a resource, and set it in `FixedPreUpdate`, which runs before each tick. In `Update`, \
         `before.lerp(now, time.overstep_fraction())` is the head's place, with `time: Res<Time<Fixed>>`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};
