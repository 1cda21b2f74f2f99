//! `wiring/wire-pause`

#[cfg(feature = "bevy")]
#[path = "judging.rs"]
mod judging;

use lesson_kit::exercise::{Exercise, Kind};

#[cfg(feature = "bevy")]
pub use judging::check;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "wiring/wire-pause",
    title: "Pause the clock, by a key and when the focus is lost",
    hints: &[
        "Pausing is about the clock, so it is not in the model. Decide first which resource says that the game is paused.",
        "Go through the keys in their order, and change that resource at each Space. `Time<Fixed>` goes on filling in a \
         pause. So keep an accumulator of your own, or throw its `overstep()` away on each paused frame with `discard_overstep`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};
