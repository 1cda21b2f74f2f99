//! `breaker/paddle`

use breaker::lesson::random_play;
use breaker::{Breaker, Flight, Velocity, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use state_core::paddle::Slide;
use state_core::{Board, Cell, CellSet};

use crate::checks::breaker::shared::{
    ANY_BOARD, BOARD, BOARDS, LIBRARY, RULE, SHORTCUTS, outward, shown, velocities,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/paddle",
    title: "Steer and carry with the paddle",
    hints: &[
        "One number decides both whether the paddle is hit and where the ball goes next: how \
         far the target is from the paddle's centre.",
        "Judging and steering use the target and `slide.to`. Carrying uses the ball's own \
         column and `slide.to - slide.from`.",
        "Let `off` be `(ball + velocity).column - slide.to`. If it is below -1 or above 1, return \
         `None`. Otherwise the velocity is `[off, -1]`, and the column is `ball.column + slide.to \
         - slide.from`, clamped to the board.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

struct Case {
    board: Board,
    ball: Cell,
    velocity: Velocity,
    slide: Slide,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Breaker>) {
    let mut quiz = check.quiz(
        cases(),
        [rules::off_paddle, swap(Breaker::default()).rules.off_paddle],
        |rule, it| rule(it.ball, it.velocity, it.slide, it.board.width),
        |&Case { board, ball, velocity, slide }| {
            let picture = shown(board, ball, velocity, &CellSet::default(), Some(slide.to));
            format!("{picture}, {slide:?}, width = {}", board.width)
        },
    );
    let usual = |it: &Case| it.board == BOARD;
    let still = |it: &Case| usual(it) && it.slide.from == it.slide.to;
    let in_reach = |it: &Case| (it.ball + it.velocity).column.abs_diff(it.slide.to) <= 1;
    let carried = |it: &Case| it.ball.offset(it.slide.to - it.slide.from, 0);
    let returns = |_: &Case, flight: &Option<Flight>| flight.is_some();
    let its = |part: fn(Flight) -> i32| move |_: &Case, flight: &Option<Flight>| flight.map(part);
    let (across, column) = (its(|it| it.velocity.across), its(|it| it.ball.column));

    let says = "A target on any of the paddle's three cells is a hit.";
    let hint = "Compare the centre with the target's column, not with the ball's own. The paddle \
                reaches one column each way.";
    quiz.claim_about(says, hint, |it| still(it) && in_reach(it), returns);
    quiz.claim_about("A target further from the centre is a miss.", hint, still, returns);
    let hint = "The paddle moves first, so judge by `slide.to`.";
    quiz.claim_about("A moving paddle hits or misses from its new place.", hint, usual, returns);
    let hint = "The `hit` field says what the ball met.";
    quiz.claim_about("A hit is `Hit::Paddle`.", hint, usual, |_, flight| flight.map(|it| it.hit));
    let hint = "Rows grow downward, so upward is a `down` of -1.";
    quiz.claim_about("The ball leaves upward.", hint, usual, its(|it| it.velocity.down));
    let says = "The centre sends the ball straight up, and each end sends it to that side.";
    let hint =
        "The old `across` is forgotten. The new one is the target's column minus the centre's.";
    quiz.claim_about(says, hint, still, across);
    let hint = "The paddle moves first, so steer by `slide.to`.";
    quiz.claim_about("A moving paddle steers from its new place.", hint, usual, across);
    let hint = "The ball neither enters the paddle's row nor rises on this tick. Use `ball.row`.";
    quiz.claim_about("The ball keeps its row.", hint, usual, its(|it| it.ball.row));
    let hint =
        "Start from the ball's own column, not from the target's. That may be any of `0..width`.";
    quiz.claim_about(
        "A paddle that does not move leaves the ball in its own column.",
        hint,
        still,
        column,
    );
    let says = "A moving paddle carries the ball as far as it moved.";
    let hint = "Add `slide.to - slide.from` to the ball's own column.";
    quiz.claim_about(says, hint, |it| usual(it) && BOARD.contains(carried(it)), column);
    let says = "A ball that would be carried off the board stays in the outer column.";
    let hint = "Keep the carried column from 0 to `width - 1`, with `clamp`.";
    quiz.claim_about(says, hint, usual, column);
    quiz.claim(ANY_BOARD, "Take the last column from `width`, and the row from `ball`.", |_| true);
    check.games("Where was the target, and how far did the paddle move?", &random_play(), swap);
}

/// Every way for a ball to come down, and for the paddle to move meanwhile.
fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for board in BOARDS {
        let columns = outward(board.width);
        let slides =
            columns.iter().flat_map(|&to| [to, to - 1, to + 1].map(|from| Slide { from, to }));
        for slide in slides.filter(|slide| columns.contains(&slide.from)) {
            for ball in columns.iter().map(|&column| Cell::new(column, board.height - 2)) {
                let ways = velocities().filter(|&way| way.down == 1 && board.contains(ball + way));
                all.extend(ways.map(|velocity| Case { board, ball, velocity, slide }));
            }
        }
    }
    all
}
