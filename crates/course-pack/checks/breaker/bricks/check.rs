//! `breaker/bricks`

use breaker::lesson::random_play;
use breaker::{Breaker, Flight, Velocity, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, costs_little, every_subset};
use state_core::{Board, Cell, CellSet, Verdict, require};

use crate::checks::breaker::shared::{
    ANY_BOARD, BOARD, BOARDS, LIBRARY, RULE, SHORTCUTS, outward, shown, velocities,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/bricks",
    title: "Break bricks, with a second look",
    hints: &[
        "Start with nothing in the way: compute the target, and return a flight that ends there. \
         Then add the ceiling and the bricks.",
        "A bounce changes the velocity, so `ball + velocity` is now another cell. Is anything \
         known about that one?",
        "Find the hit from the first target, and return at once if there is none. Otherwise flip \
         `down` and compute the second target. Move there only if its row is in `0..bottom` and it \
         is not a brick. For each target, ask `bricks.contains(&cell)`: do not loop over the set \
         or clone it.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Fly = fn(Cell, Velocity, &CellSet, i32) -> Flight;

struct Case {
    board: Board,
    ball: Cell,
    velocity: Velocity,
    bricks: CellSet,
    first: Holds,
    /// What the ball would head for after a bounce.
    second: Holds,
}

/// What is in a target.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Air,
    Ceiling,
    Brick,
    Bottom,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Breaker>) {
    let fly = swap(Breaker::default()).rules.fly;
    check_flights(check, fly);
    let hint = "Looping over the bricks, or copying them, costs a step for each. The set is \
                already built: ask it about each target, with `bricks.contains(&cell)`.";
    check.example("Many bricks cost no more than a few.", hint, || costs_few_lookups(fly));
    check.games("What was in the first target, and what in the second?", &random_play(), swap);
}

fn check_flights(check: &mut Check, fly: Fly) {
    let mut quiz = check.quiz(
        cases(),
        [rules::fly, fly],
        |rule, it| rule(it.ball, it.velocity, &it.bricks, it.board.height - 1),
        |it| {
            let picture = shown(it.board, it.ball, it.velocity, &it.bricks, None);
            format!("{picture}, bottom = {}", it.board.height - 1)
        },
    );
    let meets = |it: &Case, first| it.board == BOARD && it.first == first;
    let bounces = |it: &Case| meets(it, Holds::Ceiling) || meets(it, Holds::Brick);
    let towards = |second| move |it: &Case| bounces(it) && it.second == second;
    let (hit, ball) = (|_: &Case, it: &Flight| it.hit, |_: &Case, it: &Flight| it.ball);
    let velocity = |_: &Case, it: &Flight| it.velocity;

    let hint = "With nothing in the way, the ball ends at `ball + velocity`, with the same \
                velocity. Row 0 is on the board.";
    quiz.claim("With nothing in its way, the ball continues.", hint, |it| {
        meets(it, Holds::Air) && it.bricks.is_empty()
    });
    let hint = "Ask only about the target, and not about the cells beside the ball.";
    quiz.claim("The ball passes a brick that is not in its target.", hint, |it| {
        meets(it, Holds::Air)
    });
    let says = "A target above row 0 is `Hit::Ceiling`.";
    let hint = "Ask whether the target's row is below 0. Only the first target is hit, whatever is \
                in the second.";
    quiz.claim_about(says, hint, |it| meets(it, Holds::Ceiling), hit);
    let says = "A brick in the target is `Hit::Brick(target)`.";
    let hint =
        "Name the cell that the ball was first heading for, whatever is in the second target.";
    quiz.claim_about(says, hint, |it| meets(it, Holds::Brick), hit);
    let says = "A bounce flips `down`, and keeps `across`.";
    let hint = "The ball may come from below or from above, so change the sign of `down`.";
    quiz.claim_about(says, hint, towards(Holds::Air), velocity);
    let says = "After a bounce the ball moves to its new target, if that is free.";
    let hint = "Decide before moving: flip `down`, and move by the new velocity on this same tick. \
                Every row of `0..bottom` may be entered.";
    quiz.claim_about(says, hint, towards(Holds::Air), ball);
    let hint = "The bounce gives a new target. If a brick is there, the ball keeps its cell.";
    quiz.claim_about("A bounce towards a brick waits.", hint, towards(Holds::Brick), ball);
    let hint = "The second look asks about rows too: the ball may enter only `0..bottom`.";
    quiz.claim_about("A bounce towards the ceiling waits.", hint, towards(Holds::Ceiling), ball);
    quiz.claim_about("A bounce towards the bottom row waits.", hint, towards(Holds::Bottom), ball);
    let hint = "`down` is flipped once, whether or not the ball can then move.";
    quiz.claim_about("A ball that waits has its new velocity.", hint, bounces, velocity);
    quiz.claim(ANY_BOARD, "Take the paddle's row from `bottom`.", |_| true);
}

/// A ball in each row, with every choice of bricks in its two targets and beside it.
fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for board in BOARDS {
        let brickyard = Board::new(board.width, board.height - 2);
        let columns = if board == BOARD { [2, 0] } else { [0, board.width - 1] };
        for row in outward(board.height - 1) {
            for ball in columns.map(|column| Cell::new(column, row)) {
                for velocity @ Velocity { across, down } in velocities() {
                    let mut places = vec![ball + velocity, ball.offset(across, -down)];
                    if across != 0 && board == BOARD {
                        places.extend([ball.offset(across, 0), ball.offset(0, down)]);
                    }
                    places.retain(|&place| brickyard.contains(place));
                    let choices = every_subset(&places).into_iter().map(CellSet::from_iter);
                    all.extend(choices.map(|bricks| Case::new(board, ball, velocity, bricks)));
                }
            }
        }
    }
    // Other rules handle the side walls and the bottom row.
    all.retain(|it| {
        it.first != Holds::Bottom && (0..it.board.width).contains(&(it.ball + it.velocity).column)
    });
    all
}

impl Case {
    fn new(board: Board, ball: Cell, velocity: Velocity, bricks: CellSet) -> Self {
        let [first, second] =
            [velocity.down, -velocity.down].map(|down| match ball.offset(velocity.across, down) {
                target if target.row < 0 => Holds::Ceiling,
                target if target.row == board.height - 1 => Holds::Bottom,
                target if bricks.contains(&target) => Holds::Brick,
                _ => Holds::Air,
            });
        Self { board, ball, velocity, bricks, first, second }
    }
}

/// Every way through the rule is cheap, since an answer may loop over the bricks on only one of
/// them.
fn costs_few_lookups(fly: Fly) -> Verdict {
    let mut bricks: CellSet = Board::new(100, 100).cells().map(|it| it.offset(20, 0)).collect();
    let plain = cases()
        .into_iter()
        .filter(|it| it.board == BOARD && it.velocity.across == 1 && it.ball.column == 0);
    for Case { ball, velocity, bricks: nearby, first, .. } in plain {
        bricks.extend(&nearby);
        let given =
            format!("{}\n\nWith 10,000 more bricks", shown(BOARD, ball, velocity, &nearby, None));
        let work = costs_little(&given, 16, "cells", || {
            fly(ball, velocity, &bricks, BOARD.height - 1);
        })?;
        // Comparing columns and rows by hand is not counted, but nothing can replace the set.
        let rows = [ball.row + velocity.down, ball.row - velocity.down];
        let looked_at = &rows[..if first == Holds::Air { 1 } else { 2 }];
        let due = looked_at.iter().filter(|row| (0..BOARD.height - 2).contains(row)).count();
        require(work.hashes >= due as u64, || {
            format!(
                "{given}, it never asked the set about one target, so it loops over the bricks."
            )
        })?;
        nearby.iter().for_each(|brick| _ = bricks.remove(brick));
    }
    Ok(())
}
