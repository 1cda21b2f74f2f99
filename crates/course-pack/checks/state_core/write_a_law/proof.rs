use lesson_kit::exercise::Proof;
use state_core::paddle::Paddle;
use state_core::{Step, Verdict, require};

use super::{EXERCISE, check, solution, starter};

fn holds_if(holds: bool) -> Verdict {
    require(holds, || "it jumped".to_owned())
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::one_column, solution::one_column)
        .breaks("two columns to the right", |game, step| {
            holds_if(step.after.paddle < game.config.width)
        })
        .breaks("two columns to the left", |_, step| holds_if(moved(step) < 2))
        .breaks("standing still", |_, step| holds_if(step.after != step.before))
        .breaks("longer jumps", |_, step| holds_if(moved(step).abs() != 2))
        .breaks("two columns to the right", |_, step| holds_if(moved(step).abs() <= 2))
        .breaks("allows a step", |_, step| holds_if(matches!(moved(step), 0 | 1)))
        .breaks("allows a step", |_, step| holds_if(moved(step).abs() > 1))
        .breaks("At the ends", |_, step| holds_if(moved(step).abs() <= 1 && step.after.paddle > 0))
        .breaks("any width", |_, step| holds_if(moved(step).abs() <= 1 && step.after.paddle < 10))
        .breaks("any width", |_, step| holds_if((moved(step) as i8).unsigned_abs() <= 1))
        .showing("a row of 2048")
        .breaks("says what happened", |_, step| require(moved(step).abs() <= 1, String::new))
        .right(|_, step| holds_if(matches!(step.decision.to - step.decision.from, -1..=1)))
        .done();
}

fn moved(step: &Step<Paddle>) -> i32 {
    step.after.paddle - step.before.paddle
}
