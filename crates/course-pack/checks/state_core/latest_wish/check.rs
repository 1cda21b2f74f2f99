//! `state-core/latest-wish`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, every_list};
use lesson_kit::paddle::random_play;
use state_core::paddle::Side::{self, Left, Right};
use state_core::paddle::{Paddle, wished_step};

use crate::checks::state_core::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/latest-wish",
    title: "Keep the latest wish",
    hints: &[
        "Of all the presses, only one matters. Which?",
        "`presses.last()` is `Some(Side::Left)`, `Some(Side::Right)` or `None`. Match on it, and \
         look at the held keys only for `None`.",
        "`i32::from(true)` is 1 and `i32::from(false)` is 0, so held keys are one subtraction.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// What the player did since the last tick.
struct Keys {
    presses: Vec<Side>,
    left_held: bool,
    right_held: bool,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Paddle>) {
    let mut quiz = check.quiz(
        all_keys(),
        [wished_step, swap(Paddle::default()).rules.wished_step],
        |rule, it| rule(&it.presses, it.left_held, it.right_held),
        |Keys { presses, left_held, right_held }| {
            format!("presses = {presses:?}, left_held = {left_held}, right_held = {right_held}")
        },
    );
    let held = |it: &Keys| u8::from(it.left_held) + u8::from(it.right_held);
    let only_taps = |it: &Keys| !it.presses.is_empty() && held(it) == 0;

    let hint = "Left is -1 and right is 1. A quick tap is over before the tick, and still counts.";
    quiz.claim("One press is one step.", hint, |it| only_taps(it) && it.presses.len() == 1);
    let hint = "However often a key was pressed, the step is -1 or 1. Do not count the presses.";
    quiz.claim("Many presses of one key are one step.", hint, |it| {
        only_taps(it) && it.presses.iter().all(|&side| side == it.presses[0])
    });
    let hint = "`presses` is oldest first, so the latest is at the end. The others have no effect.";
    quiz.claim("The latest press wins.", hint, only_taps);
    let hint = "Look at the held keys only when there is no press.";
    quiz.claim("After a press, held keys have no effect.", hint, |it| !it.presses.is_empty());
    let hint = "With nothing asked for, the step is 0.";
    quiz.claim("With no press and no key held, the paddle stays.", hint, |it| held(it) == 0);
    let hint = "A held key counts on every tick after its press too. Left is -1 and right is 1.";
    quiz.claim("With no press, a held key gives the step.", hint, |it| held(it) == 1);
    let hint = "Neither key has priority: the step is right minus left.";
    quiz.claim("Two held keys cancel out.", hint, |it| held(it) == 2);
    check.games("In a script `+left` holds a key, and `-left` releases it.", &random_play(), swap);
}

fn all_keys() -> Vec<Keys> {
    let mut all = Vec::new();
    let floods =
        [(Left, Right), (Right, Left)].map(|(it, last)| [vec![it; 300], vec![last]].concat());
    for presses in every_list(&[Left, Right], 5).into_iter().chain(floods) {
        for (left_held, right_held) in [(false, false), (true, false), (false, true), (true, true)]
        {
            all.push(Keys { presses: presses.clone(), left_held, right_held });
        }
    }
    all
}
