//! What is always true of the game.

use state_core::{Cell, CellSet, Direction, Law, Step, Verdict, require};

use crate::{Decision, Mode, State, TwoSnakes};

pub(crate) fn all() -> Vec<Law<TwoSnakes>> {
    vec![
        Law::of_state("on-the-board", "Each snake has a neck, and is on the board.", on_the_board),
        Law::of_state("one-thing-a-cell", "No cell holds two things.", one_thing_a_cell),
        Law::of_state("connected", "Each cell of a body is next to the one before.", connected),
        Law::of_step("never-reverses", "No snake turns straight back.", never_reverses),
        Law::of_step("heads-draw", "If both heads want one cell, nobody wins.", heads_draw),
    ]
}

fn cells(state: &State) -> impl Iterator<Item = Cell> {
    state.snakes.iter().flat_map(|snake| snake.body.order.iter().copied()).chain(state.food)
}

fn on_the_board(game: &TwoSnakes, state: &State) -> Verdict {
    let is_long_enough = state.snakes.iter().all(|snake| snake.body.order.len() >= 2);
    require(is_long_enough, || "one is shorter than two cells".to_owned())?;
    cells(state).try_for_each(|cell| {
        require(game.config.board().contains(cell), || format!("{cell} is off the board"))
    })
}

fn one_thing_a_cell(_: &TwoSnakes, state: &State) -> Verdict {
    let mut seen = CellSet::default();
    cells(state).try_for_each(|cell| require(seen.insert(cell), || format!("{cell} does")))
}

fn connected(_: &TwoSnakes, state: &State) -> Verdict {
    let bodies = state.snakes.iter().map(|snake| &snake.body.order);
    bodies.flat_map(|it| it.iter().zip(it.iter().skip(1))).try_for_each(|(&front, &back)| {
        let touch = Direction::ALL.into_iter().any(|way| back.neighbour(way) == front);
        require(touch, || format!("{front} is not next to {back}"))
    })
}

fn never_reverses(_: &TwoSnakes, step: &Step<TwoSnakes>) -> Verdict {
    step.before.snakes.iter().zip(&step.after.snakes).try_for_each(|(before, after)| {
        let (was, is) = (before.direction, after.direction);
        require(is != was.opposite(), || format!("one was moving {was} and turned {is}"))
    })
}

fn heads_draw(_: &TwoSnakes, step: &Step<TwoSnakes>) -> Verdict {
    let (Decision::Advance([green, blue]) | Decision::Crash([green, blue], _)) = step.decision
    else {
        return Ok(());
    };
    let (mode, cell) = (step.after.mode, green.target);
    require(cell != blue.target || mode == Mode::Drawn, || {
        format!("they met at {cell}, and the mode is {mode:?}")
    })
}
