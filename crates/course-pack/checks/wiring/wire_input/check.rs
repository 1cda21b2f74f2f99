//! `wiring/wire-input`

#[cfg(feature = "bevy")]
#[path = "judging.rs"]
mod judging;

use lesson_kit::exercise::{Exercise, Kind};

#[cfg(feature = "bevy")]
pub use judging::check;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "wiring/wire-input",
    title: "Write the Bevy systems that wish and tick",
    hints: &[
        "There are two jobs, so write two systems. One must run on every frame, and the other once \
         for each period. The lesson's second program has both.",
        "`ButtonInput` is a set, so it has lost the order and the number of the presses. \
         `MessageReader<KeyboardInput>` gives each message once, in order.",
        "Insert `Time::<Fixed>::from_duration(period)`, and tick in `FixedUpdate`. Read the messages \
         in `RunFixedMainLoop`, in the set `RunFixedMainLoopSystems::BeforeFixedMainLoop`. Skip \
         each one that is a repeat or is not pressed.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};
