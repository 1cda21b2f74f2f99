//! Students get this file. It must not use the solution.

use lesson_kit::exercise::{Check, Exercise, Kind, same};
use state_core::Game;

pub type TheGame = your_game::YourGame;
pub type Answer = fn(&[<TheGame as Game>::State]) -> usize;

pub const EXERCISE: Exercise = Exercise {
    id: "your-pack/your-exercise",
    title: "Find the longest rest",
    hints: &[
        "A tick lies between two states, so three states have two ticks.",
        "Keep two counts: the rest that is going on, and the longest so far.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["your_pack"],
    kind: Kind::Alone,
};

pub fn check(check: &mut Check, longest_rest: Answer) {
    let starts = vec![TheGame::default().start(); 3];
    check.example("Three equal states are two ticks.", "Count ticks, and not states.", || {
        same("The start, three times", 2, longest_rest(&starts))
    });
}
