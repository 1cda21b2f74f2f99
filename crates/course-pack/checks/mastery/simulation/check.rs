//! `mastery/simulation`

use lesson_kit::exercise::{Check, Exercise, Kind};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "mastery/simulation",
    title: "Build a simulation of your own",
    hints: &[
        "Answer the questions in `exercises/plan.md` first. Then draw a tiny world on paper, at \
         one tick and at the next. Whatever you needed to get from one to the other is the state.",
        "Build it in steps, and check after each: a start and its picture, then a tick that \
         ignores the player, then a law, then a key.",
        "`crates/state-core/src/game.rs` begins with a whole small game. `state_core` \
         also has `Board`, `Cell` and `Grid` for a world of cells, and `Dice` for random \
         numbers.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &[
        "tictactoe_tracker::TicTacToe",
        "breaker::Breaker",
        "snake::Snake",
        "catch::Catch",
        "mastery::Life",
        "course_pack",
        "state_core::paddle::Paddle",
        "lesson_kit::paddle",
    ],
    kind: Kind::Simulation { plan: include_str!("plan.md") },
};

/// Judges an answer.
pub fn check(check: &mut Check, simulation: fn(&mut Check)) {
    simulation(check);
}
