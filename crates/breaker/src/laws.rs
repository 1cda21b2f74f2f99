//! What is always true of Breaker.

use state_core::{Board, Law, Step, Verdict, require};

use crate::{Breaker, Mode, State, TRAIL_LENGTH};

/// Two lookups in a set need about four. The rest is room for rules that ask again.
const MOST_WORK_TO_DECIDE: u64 = 16;

pub(crate) fn all() -> Vec<Law<Breaker>> {
    vec![
        Law::of_state("ball-in-play", "The ball is on the board, above the paddle.", ball_in_play),
        Law::of_state("never-in-a-brick", "The ball is never inside a brick.", never_in_a_brick),
        Law::of_state(
            "one-cell-a-tick",
            "The ball heads one row up or down, and at most one column across.",
            one_cell_a_tick,
        ),
        Law::of_state("paddle-on-the-board", "The paddle's centre is on the board.", paddle_on),
        Law::of_state(
            "bricks-in-place",
            "Bricks are on the board, above its two bottom rows.",
            bricks_in_place,
        ),
        Law::of_state(
            "ends-on-time",
            "Play needs a life and a brick, and a win leaves no brick.",
            ends_on_time,
        ),
        Law::of_state("short-trail", "The trail is never longer than its limit.", short_trail),
        Law::of_step(
            "a-point-a-brick",
            "The score rises by 1 for each broken brick.",
            a_point_a_brick,
        ),
        Law::of_step("few-lookups", "Deciding costs no more with many bricks.", few_lookups),
    ]
}

fn ball_in_play(game: &Breaker, state: &State) -> Verdict {
    let above_the_paddle = Board::new(game.config.width, game.config.height - 1);
    require(above_the_paddle.contains(state.ball), || format!("it is at {}", state.ball))
}

fn never_in_a_brick(_: &Breaker, state: &State) -> Verdict {
    require(!state.bricks.contains(&state.ball), || format!("both are at {}", state.ball))
}

fn one_cell_a_tick(_: &Breaker, state: &State) -> Verdict {
    let velocity = state.velocity;
    let is_legal = matches!((velocity.across, velocity.down), (-1..=1, -1 | 1));
    require(is_legal, || format!("its velocity is {velocity:?}"))
}

fn paddle_on(game: &Breaker, state: &State) -> Verdict {
    let column = state.paddle;
    require((0..game.config.width).contains(&column), || format!("it is at column {column}"))
}

fn bricks_in_place(game: &Breaker, state: &State) -> Verdict {
    let brickyard = game.config.brickyard();
    match state.bricks.iter().filter(|&&brick| !brickyard.contains(brick)).min() {
        Some(brick) => Err(format!("there is one at {brick}")),
        None => Ok(()),
    }
}

fn ends_on_time(_: &Breaker, state: &State) -> Verdict {
    match (state.mode, state.lives, state.bricks.len()) {
        (Mode::Playing, 0, _) => Err("play continues with no lives".to_owned()),
        (Mode::Playing, _, 0) => Err("play continues with no bricks".to_owned()),
        (Mode::Won, _, 1..) => Err("the game is won with bricks left".to_owned()),
        _ => Ok(()),
    }
}

fn short_trail(_: &Breaker, state: &State) -> Verdict {
    let length = state.trail.len();
    require(length <= TRAIL_LENGTH, || format!("it has {length} cells, not {TRAIL_LENGTH}"))
}

fn a_point_a_brick(_: &Breaker, step: &Step<Breaker>) -> Verdict {
    let points = step.after.score - step.before.score;
    let broken = step.before.bricks.len() - step.after.bricks.len();
    require(points == broken as u64, || format!("the score rose by {points} as {broken} broke"))
}

fn few_lookups(_: &Breaker, step: &Step<Breaker>) -> Verdict {
    let (work, bricks) = (step.work.total(), step.before.bricks.len());
    require(work <= MOST_WORK_TO_DECIDE, || {
        format!(
            "it compared or hashed {work} cells among {bricks} bricks, where {MOST_WORK_TO_DECIDE} is plenty"
        )
    })
}
