//! `catch/modes`

use catch::Key::{Left, Pause, Quit, Restart, Right};
use catch::lesson::random_play;
use catch::{Catch, Controls, Mode, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, every_subset};

use crate::checks::catch::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "catch/modes",
    title: "Write the mode machine",
    hints: &[
        "A priority is an order of questions. Ask the most important one first, and return as soon \
         as one says yes.",
        "One question comes even before `controls.quit`, and it is about the mode.",
        "Rest if the mode is `Quit`. Then try `quit`, then `restart`. What is left is a `match \
         (mode, controls.pause)`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Case = (Mode, Controls);

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Catch>) {
    let presses = every_subset(&[Pause, Restart, Quit, Left, Right]);
    let all_controls = || presses.iter().map(|keys| rules::controls(&[].into(), keys));
    let modes = [Mode::Playing, Mode::Paused, Mode::Over, Mode::Quit].into_iter();
    let mut quiz = check.quiz(
        modes.flat_map(|mode| all_controls().map(move |controls| (mode, controls))).collect(),
        [rules::action, swap(Catch::default()).rules.action],
        |rule, &(mode, controls)| rule(mode, controls),
        |(mode, controls)| format!("mode = {mode:?}, {controls:?}"),
    );
    let commands = |it: Controls| u8::from(it.pause) + u8::from(it.restart) + u8::from(it.quit);
    let idle_in = |wanted| move |&(mode, it): &Case| mode == wanted && commands(it) == 0;
    let paused_in =
        |wanted| move |&(mode, it): &Case| mode == wanted && it.pause && commands(it) == 1;
    let is_open = |mode| mode != Mode::Quit;

    let hint = "With no flag set, only the mode matters. The ball falls whatever the axis is.";
    quiz.claim("With no command, a game that is playing advances.", hint, idle_in(Mode::Playing));
    let hint = "Only `Mode::Playing` advances, whatever the axis is.";
    quiz.claim("With no command, a game that is paused or over rests.", hint, |&(mode, it)| {
        is_open(mode) && commands(it) == 0
    });
    let hint = "One flag has two meanings, and the mode says which. The axis has no effect.";
    quiz.claim("Pause stops a game that is playing.", hint, paused_in(Mode::Playing));
    quiz.claim("Pause resumes a game that is paused.", hint, paused_in(Mode::Paused));
    let hint = "A game that is over is neither playing nor paused, so it rests.";
    quiz.claim("Pause does nothing once the game is over.", hint, paused_in(Mode::Over));
    let hint = "Ask about `quit` and `restart` before you ask whether the game is playing.";
    quiz.claim("Restart and quit each work while playing, paused or over.", hint, |&(mode, it)| {
        is_open(mode) && commands(it) == 1
    });
    let hint = "The first `if` that holds wins, so their order is the priority.";
    quiz.claim("Quit has priority over restart and pause.", hint, |&(mode, it)| {
        is_open(mode) && it.quit
    });
    quiz.claim("Restart has priority over pause.", hint, |&(mode, _)| is_open(mode));
    let hint = "Ask whether the mode is `Quit` before you look at any flag, even `quit`.";
    quiz.claim("In `Mode::Quit`, the action is always `Action::Rest`.", hint, |_| true);
    check.games("Which flags were set, and in which mode?", &random_play(), swap);
}
