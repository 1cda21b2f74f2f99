//! `breaker/side-walls`

use breaker::lesson::random_play;
use breaker::{Breaker, Velocity, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use state_core::{Board, Cell, CellSet};

use crate::checks::breaker::shared::{
    ANY_BOARD, BOARD, BOARDS, LIBRARY, RULE, SHORTCUTS, outward, shown, velocities,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/side-walls",
    title: "Bounce off the side walls",
    hints: &[
        "Do not ask where the ball is. Ask where it would be next.",
        "A ball in column 0 may be heading into the wall, away from it, or straight along it. \
         Only the first bounces.",
        "If `(ball + velocity).column` is in `0..width`, return `velocity`. If not, return it \
         with `across` negated.",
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
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Breaker>) {
    let mut quiz = check.quiz(
        cases(),
        [rules::off_side_walls, swap(Breaker::default()).rules.off_side_walls],
        |rule, it| rule(it.ball, it.velocity, it.board.width),
        |&Case { board, ball, velocity }| {
            format!(
                "{}, width = {}",
                shown(board, ball, velocity, &CellSet::default(), None),
                board.width
            )
        },
    );
    // On the usual board: whether the ball is heading from one of these columns to one of those.
    let heads = |it: &Case, from: &[i32], to: &[i32]| {
        it.board == BOARD
            && from.contains(&it.ball.column)
            && to.contains(&(it.ball + it.velocity).column)
    };
    let open = [1, 2, 3, 4, 5];

    let says = "The side walls never change `down`.";
    let hint =
        "Return the `down` that you were given. The ceiling and the paddle have their own rules.";
    quiz.claim_about(says, hint, |_| true, |_, velocity| velocity.down);
    let hint = "Ask only about the ball's next column. If it is on the board, return `velocity`.";
    quiz.claim("Away from the walls, nothing changes.", hint, |it| heads(it, &open, &open));
    let hint = "The next column would be -1, which is off the board. Change the sign of `across`.";
    quiz.claim("The left wall turns the ball.", hint, |it| heads(it, &[0], &[-1]));
    let hint = "The last column is `width - 1`, so column `width` is already off the board. Change \
                the sign of `across`.";
    quiz.claim("The right wall turns the ball.", hint, |it| heads(it, &[6], &[7]));
    let hint = "The first and last columns are on the board. The walls are beyond them.";
    quiz.claim("The ball may enter the outer columns.", hint, |it| heads(it, &open, &[0, 6]));
    let hint = "Being beside a wall is not hitting it. Ask about the next column, not this one.";
    quiz.claim("A ball that is leaving a wall continues.", hint, |it| heads(it, &[0, 6], &open));
    quiz.claim("A ball can fly along a wall.", hint, |it| heads(it, &[0, 6], &[0, 6]));
    quiz.claim(ANY_BOARD, "Take the place of the right wall from `width`.", |_| true);
    check.games("Ask only about columns: other rules handle the rows.", &random_play(), swap);
}

fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for board in BOARDS {
        for row in outward(board.height - 1) {
            for ball in outward(board.width).into_iter().map(|column| Cell::new(column, row)) {
                all.extend(velocities().map(|velocity| Case { board, ball, velocity }));
            }
        }
    }
    all
}
