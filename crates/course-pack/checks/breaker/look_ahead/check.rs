//! `breaker/look-ahead`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use breaker::Velocity;
use lesson_kit::exercise::{Check, Exercise, Kind, costs_little, every_subset};
use state_core::{Board, Cell, CellSet};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/look-ahead",
    title: "Split a tick, so that it can be seen before it happens",
    hints: &[
        "Do not move anything to see what happens. Compute a cell, and ask the board and the set about it.",
        "Keep the velocity in a local variable, and change that. You need three cells at most: the next one, the \
         target, and the one after the bounce. `commit` is two assignments and a `remove`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["breaker::rules", "breaker::Breaker", "course_pack"],
    kind: Kind::Alone,
};

/// A bouncer's board, ball, velocity and bricks.
pub type Parts = (Board, Cell, Velocity, CellSet);
/// A decision's ball, velocity and broken brick.
pub type Plan = (Cell, Velocity, Option<Cell>);
/// Commits a plan if it is given one. Otherwise it decides.
pub type Answer = fn(&mut Parts, Option<Plan>) -> Option<Plan>;

/// The [`Answer`] of the `Bouncer` and the `Decision` in a module.
#[doc(hidden)]
#[macro_export]
macro_rules! look_ahead_answer {
    ($module:ident) => {
        |(board, ball, velocity, bricks), plan| {
            let mut bouncer = $module::Bouncer {
                board: *board,
                ball: *ball,
                velocity: *velocity,
                bricks: std::mem::take(bricks),
            };
            let decision = plan.is_none().then(|| bouncer.decide());
            if let Some((ball, velocity, broken)) = plan {
                bouncer.commit($module::Decision { ball, velocity, broken });
            }
            (*board, *ball) = (bouncer.board, bouncer.ball);
            (*velocity, *bricks) = (bouncer.velocity, bouncer.bricks);
            decision.map(|it| (it.ball, it.velocity, it.broken))
        }
    };
}
#[cfg(test)]
pub(crate) use look_ahead_answer;

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let correct: Answer = look_ahead_answer!(built);
    let decide =
        |answer: Answer, parts: &Parts| answer(&mut parts.clone(), None).expect("it decides");
    let mut quiz = check.quiz(small_boxes(), [correct, answer], decide, |it| {
        format!("{}\nThe decision's ball, velocity and broken brick:", picture(it))
    });
    let hint = "Ask about the side wall first, and then about the target.";
    quiz.claim_about("The decision has the ball's new velocity.", hint, |_| true, |_, plan| plan.1);
    let hint = "Only the target can break, and only if it is a brick.";
    quiz.claim_about(
        "The decision names the brick that breaks, if one does.",
        hint,
        |_| true,
        |_, plan| plan.2,
    );
    let hint = "A bounce gives a new cell, and nothing is known about it yet.";
    quiz.claim("The decision has the ball's new cell.", hint, |_| true);

    let quiz = check.quiz(any_decisions(), [correct, answer], commit, |(parts, plan)| {
        format!("{}\nAfter it commits {plan:?}:", picture(parts))
    });
    let hint =
        "Store the ball and the velocity, and remove the brick that is named. Do not decide again.";
    quiz.shown_by(|expected, actual| {
        lesson_kit::exercise::in_a_row(&[("expected", expected), ("yours", actual)])
    })
    .claim("`commit` obeys any decision.", hint, |_| true);

    let (board, hint) =
        (Board::new(100, 100), "Ask the set about single cells. Do not try the move on a copy.");
    for (ball, velocity, free) in
        [([50, 50], [1, 1], 0), ([50, 50], [1, 1], 1), ([99, 0], [1, -1], 1), ([0, 99], [0, 1], 0)]
    {
        let (ball, velocity) =
            (Cell::new(ball[0], ball[1]), Velocity::new(velocity[0], velocity[1]));
        let is_brick =
            |it: &Cell| (it.column - ball.column).abs().max((it.row - ball.row).abs()) > free;
        let mut parts = (board, ball, velocity, board.cells().filter(is_brick).collect());
        check.example("Neither copies the bricks, or goes through them.", hint, || {
            let plan = correct(&mut parts, None);
            costs_little("With about 10,000 bricks", 20, "cells", || {
                let decided = answer(&mut parts, None);
                assert_eq!(decided, plan, "the decision on a board of 100 by 100");
                answer(&mut parts, plan);
            })
            .map(drop)
        });
    }
}

fn commit(answer: Answer, (parts, plan): &(Parts, Plan)) -> String {
    let mut parts = parts.clone();
    answer(&mut parts, Some(*plan));
    picture(&parts)
}

/// The ball in each cell of some small boards, going each way, with each choice of bricks on its diagonals.
fn small_boxes() -> Vec<Parts> {
    let mut boxes = Vec::new();
    for board in [Board::new(3, 3), Board::new(2, 2), Board::new(2, 1)] {
        for (ball, across, down) in
            board.cells().flat_map(|it| (0..6).map(move |way| (it, way % 3 - 1, way / 3 * 2 - 1)))
        {
            let near = board.cells().filter(|it| {
                (it.row - ball.row).abs() == 1 && (it.column - ball.column).abs() <= 1
            });
            let with = |bricks| {
                (board, ball, Velocity::new(across, down), CellSet::from_iter::<Vec<Cell>>(bricks))
            };
            boxes.extend(every_subset(&Vec::from_iter(near)).into_iter().map(with));
        }
    }
    boxes.sort_by_key(|it| it.3.len());
    boxes
}

/// Most of them are not what `decide` would say.
fn any_decisions() -> Vec<(Parts, Plan)> {
    let bricks = [Cell::new(0, 0), Cell::new(2, 0), Cell::new(3, 2)];
    let parts =
        (Board::new(4, 3), Cell::new(1, 1), Velocity::new(1, -1), CellSet::from_iter(bricks));
    let plans = [None, Some(bricks[1]), Some(bricks[2])].into_iter().flat_map(|broken| {
        [
            (Cell::new(2, 2), Velocity::new(1, 1), broken),
            (Cell::new(0, 2), Velocity::new(0, -1), broken),
        ]
    });
    plans.map(|plan| (parts.clone(), plan)).collect()
}

fn picture((board, ball, velocity, bricks): &Parts) -> String {
    let sign = |cell| {
        if cell == *ball {
            'o'
        } else if bricks.contains(&cell) {
            '#'
        } else {
            '.'
        }
    };
    format!("{}velocity {velocity:?}\n", board.draw(sign))
}
