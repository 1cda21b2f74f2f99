//! The check that you mark with. Students do not get this file.

use lesson_kit::Swap;
use lesson_kit::exercise::Check;
use snake::Snake;

use super::solution;

pub fn check(check: &mut Check, swap: Swap<Snake>) {
    super::check::check(check, swap);

    let beside_the_solution = snake::lesson::random_play().playing_by(|mut game| {
        game.rules.plan = solution::plan;
        game
    });
    check.games("Is there a wall where the head would go?", &beside_the_solution, swap);
}
