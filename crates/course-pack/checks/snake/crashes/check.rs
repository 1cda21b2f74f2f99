//! `snake/crashes`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, costs_little};
use snake::Snake;
use snake::rules::{self, Crashes};
use state_core::{Direction, Verdict, require};

use crate::checks::snake::shared::{
    ANY_SIZE, BOARD, COST_SAYS, LIBRARY, MOST_WORK, Move, RULE, SHORTCUTS, long_snake, random_play,
    snakes_on_boards,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/crashes",
    title: "Decide whether a move crashes",
    hints: &[
        "There are two ways to crash: the wall and the body. Start with the wall.",
        "One cell of the body is special. Where will the tail be once this tick is over?",
        "It crashes if the board does not contain `target`, or if `body.taken` does, except when \
         `target` is the tail and the snake does not grow.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let crashes = swap(Snake::default()).rules.crashes;
    let mut quiz = check.quiz(
        cases(),
        [rules::crashes, crashes],
        |rule, it| rule(it.board, &it.body, it.target, it.grows),
        Move::shown,
    );
    let is_usual = |it: &Move| it.board == BOARD;
    let is_tail = |it: &Move| is_usual(it) && it.target == it.body.tail();

    let hint = "`true` means a crash. An empty cell on the board is not a crash, even at an edge, \
                and even while the snake grows.";
    quiz.claim("An empty cell is safe.", hint, |it| {
        is_usual(it) && BOARD.contains(it.target) && !it.body.taken.contains(&it.target)
    });
    let hint = "`board.contains(target)` tests all four walls.";
    quiz.claim("A cell off the board is a crash.", hint, |it| {
        is_usual(it) && !BOARD.contains(it.target)
    });
    let hint = "`body.taken` holds every cell of the snake. Only the tail leaves its cell.";
    quiz.claim("The snake's own side is a crash.", hint, |it| is_usual(it) && !is_tail(it));
    let hint = "The head and the tail move on the same tick. Is the tail still there?";
    quiz.claim("A tail that is leaving is safe.", hint, |it| is_tail(it) && !it.grows);
    let hint = "A snake grows by leaving its tail where it is. Use `grows`.";
    quiz.claim("A tail that stays is a crash.", hint, |it| is_tail(it) && it.grows);
    let hint = "Take the walls from `board`. The snake's length never matters, even if it fills \
                the board.";
    quiz.claim(ANY_SIZE, hint, |_| true);

    let hint = "Looping over the body, or copying it, costs a step for each cell. `body.taken` \
                is a set that is already built: ask it, whatever is in the target.";
    check.example(COST_SAYS, hint, || costs_one_lookup(crashes));
    check.games("Which cell was the target, and what was on it?", &random_play(), swap);
    // Few random snakes grow long enough to show what a loop costs.
    check.scenario(
        hint,
        include_str!("../../../../snake/replays/mistake-set-rebuilt-every-tick.toml"),
        swap,
    );
}

fn cases() -> Vec<Move> {
    let mut all = Vec::new();
    for (board, body) in snakes_on_boards() {
        for target in Direction::ALL.map(|way| body.head().neighbour(way)) {
            all.extend([false, true].map(|grows| Move {
                board,
                body: body.clone(),
                target,
                grows,
            }));
        }
    }
    all
}

/// Every way through the rule is cheap, since an answer may loop over the body on only one of them.
fn costs_one_lookup(crashes: Crashes) -> Verdict {
    let (board, body) = long_snake();
    let (head, side) = (body.head(), body.order[5000]);
    let (free, wall) = (head.neighbour(Direction::Up), head.neighbour(Direction::Left));
    // Comparing columns and rows by hand is not counted. But here the set has a side cell that the
    // deque lacks, and lacks one that the deque has, so the reply tells which of the two was read.
    let mut decoy = body.clone();
    decoy.order[5000] = free;

    for grows in [false, true] {
        for (what, target) in [
            ("a free cell", free),
            ("the wall", wall),
            ("its side", side),
            ("its tail", body.tail()),
        ] {
            let given = format!("For a snake of 10,000 that meets {what}, with grows = {grows}");
            let job = || _ = crashes(board, &body, target, grows);
            let work = costs_little(&given, MOST_WORK, "cells", job)?;
            require(work.hashes > 0 || ![free, side].contains(&target), || {
                format!("{given}, it never asked the set, so it loops over the body.")
            })?;
            let [plain, decoyed] = [&body, &decoy].map(|it| crashes(board, it, target, grows));
            require(plain == decoyed, || format!("{given}, it looped over `body.order`."))?;
        }
    }
    Ok(())
}
