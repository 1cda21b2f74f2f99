//! What is always true of the game.

use state_core::{Law, Step, Verdict, require};

use crate::{Crossing, Decision, Mode, State};

pub(crate) fn all() -> Vec<Law<Crossing>> {
    vec![
        Law::of_state("on-the-board", "The frog is on the board.", on_the_board),
        Law::of_state("cars-kill", "The game is over just when a car is on the frog.", cars_kill),
        Law::of_step("one-cell", "A frog moves at most one cell in a tick.", one_cell),
    ]
}

fn on_the_board(game: &Crossing, state: &State) -> Verdict {
    require(game.config.board().contains(state.frog), || format!("it is at {}", state.frog))
}

fn cars_kill(game: &Crossing, state: &State) -> Verdict {
    let is_hit = game.has_car(state.frog, state.time);
    require(is_hit == (state.mode == Mode::Over), || {
        format!("the mode is {:?} with the frog at {}", state.mode, state.frog)
    })
}

fn one_cell(_: &Crossing, step: &Step<Crossing>) -> Verdict {
    let (from, to) = (step.before.frog, step.after.frog);
    let distance = from.column.abs_diff(to.column) + from.row.abs_diff(to.row);
    let is_a_new_frog = *step.decision == Decision::Arrive;
    require(distance <= 1 || is_a_new_frog, || format!("it went from {from} to {to}"))
}
