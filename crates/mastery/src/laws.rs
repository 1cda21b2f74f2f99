//! What is always true of Life.

use state_core::{Cell, Grid, Law, Step, Verdict, require};

use crate::rules::around;
use crate::state::population;
use crate::{Decision, Life, State, living};

pub(crate) fn all() -> Vec<Law<Life>> {
    vec![
        Law::of_state("same-board", "The grid is the size of the board.", same_board),
        Law::of_state("census", "The population is the number of living cells.", census),
        Law::of_step(
            "born-of-three",
            "A newborn cell had exactly three neighbours in the old generation.",
            born_of_three,
        ),
        Law::of_step(
            "two-or-three-survive",
            "A cell survives exactly when it had two or three neighbours in the old generation.",
            two_or_three_survive,
        ),
        Law::of_step(
            "drawing-stops-time",
            "A tick either toggles cells or adds one generation, never both.",
            drawing_stops_time,
        ),
    ]
}

fn same_board(game: &Life, state: &State) -> Verdict {
    let board = state.cells.board();
    require(board == game.config.board(), || format!("it is {} by {}", board.width, board.height))
}

fn census(_: &Life, state: &State) -> Verdict {
    let (kept, counted) = (state.population, population(&state.cells));
    require(kept == counted, || format!("it is {kept} while {counted} are alive"))
}

fn born_of_three(game: &Life, step: &Step<Life>) -> Verdict {
    let Decision::Advance(next) = step.decision else { return Ok(()) };
    let mut newborn = living(next).into_iter().filter(|&cell| !step.before.is_alive(cell));
    newborn.try_for_each(|cell| {
        let count = neighbours(&step.before.cells, cell, game.config.wrap);
        require(count == 3, || format!("{cell} was born with {count}"))
    })
}

fn two_or_three_survive(game: &Life, step: &Step<Life>) -> Verdict {
    let Decision::Advance(_) = step.decision else { return Ok(()) };
    living(&step.before.cells).into_iter().try_for_each(|cell| {
        let count = neighbours(&step.before.cells, cell, game.config.wrap);
        let survived = step.after.is_alive(cell);
        require(survived == matches!(count, 2 | 3), || {
            format!("{cell} {} with {count}", if survived { "survived" } else { "died" })
        })
    })
}

fn drawing_stops_time(_: &Life, step: &Step<Life>) -> Verdict {
    let advances = matches!(step.decision, Decision::Advance(_));
    let (before, after) = (step.before.generation, step.after.generation);
    require(after == before + u64::from(advances), || {
        format!("the generation went from {before} to {after}")
    })
}

/// Counts by asking, where the rule counts by telling, so each is a check on the other. Both use
/// `around`, so no law would notice a bug in that.
pub(crate) fn neighbours(cells: &Grid<bool>, cell: Cell, wrap: bool) -> u8 {
    let is_alive = |neighbour| cells.get(neighbour) == Some(true);
    around(cells.board(), cell, wrap).into_iter().map(is_alive).map(u8::from).sum()
}
