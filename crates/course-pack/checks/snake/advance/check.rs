//! `snake/advance`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, costs_little};
use snake::{Body, Snake, rules};
use state_core::{Cell, Direction, Verdict, require};

use crate::checks::snake::shared::{
    ANY_SIZE, BOARD, COST_SAYS, LIBRARY, MOST_WORK, Move, RULE, SHORTCUTS, long_snake, random_play,
    snakes_on_boards, ways_on,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/advance",
    title: "Move: gain a head, lose a tail",
    hints: &[
        "The middle of the snake does not move at all. Only its two ends change.",
        "A deque has `push_front` and `pop_back`, and a set has `insert` and `remove`. Whatever \
         you do to one, do to the other.",
        "Unless the snake grows, remove the tail first. Then add the head. If they are the same \
         cell, the other order takes the new head out of the set.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Advance = fn(&mut Body, Cell, bool);

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let advance = swap(Snake::default()).rules.advance;
    let ask = |rule: Advance, it: &Move| {
        let mut body = it.body.clone();
        rule(&mut body, it.target, it.grows);
        body
    };
    let mut quiz =
        check.quiz(cases(), [rules::advance, advance], ask, Move::shown).shown_by(differences);
    let is_usual = |it: &Move| it.board == BOARD;
    let is_free = |it: &Move| is_usual(it) && it.target != it.body.tail();
    let order = |_: &Move, body: &Body| body.order.clone();

    let hint = "The deque is head first, so `target` goes in at the front, and stays there.";
    quiz.claim_about("The target is the new head of the deque.", hint, is_free, |_, body| {
        body.order.front().copied()
    });
    let says = "A snake that does not grow loses its tail from the deque, and no more.";
    let hint = "One cell is added and one is removed. The tail is at the back, and is removed when \
         `grows` is false.";
    quiz.claim_about(says, hint, |it| is_free(it) && !it.grows, order);
    let says = "A growing snake gains just a head, and keeps its tail.";
    let hint = "To grow is only to keep the tail: take nothing out, and add nothing but the head.";
    quiz.claim_about(says, hint, |it| is_free(it) && it.grows, order);
    let hint = "Whatever you do to `body.order`, do to `body.taken`.";
    quiz.claim_about("The set gains the new head.", hint, is_free, |it, body| {
        body.taken.contains(&it.target)
    });
    let hint = "Take out of the set the same cell that left the deque, and only if one did.";
    quiz.claim("The set loses just what the deque loses.", hint, is_free);
    let hint = "The snake moves as usual. But a set holds a cell once: what is left if you insert \
                a cell and then remove it?";
    quiz.claim("The head may take the cell that the tail leaves.", hint, is_usual);
    let hint = "In a snake of one cell, the head is the tail too. Do not count on a second cell.";
    quiz.claim(ANY_SIZE, hint, |_| true);

    let hint = "Do not copy, rebuild, search or shift the set or the deque. Change the two ends.";
    check.example(COST_SAYS, hint, || touches_the_ends(advance));
    check.games("Do the deque and the set still hold the same cells?", &random_play(), swap);
}

/// Every safe move of each snake, on a board whose edges are joined.
fn cases() -> Vec<Move> {
    let mut all = Vec::new();
    for (board, body) in snakes_on_boards() {
        for target in ways_on(&body).map(|way| board.wrap(body.head().neighbour(way))) {
            all.extend([false, true].map(|grows| Move {
                board,
                body: body.clone(),
                target,
                grows,
            }));
        }
    }
    all.retain(|it| !rules::crashes(it.board, &it.body, it.target, it.grows));
    all
}

fn differences(expected: &Body, actual: &Body) -> String {
    let sorted = |body: &Body| {
        let mut cells: Vec<Cell> = body.taken.iter().copied().collect();
        cells.sort_unstable();
        cells
    };
    let (order, taken) =
        ([expected, actual].map(|it| Vec::from(it.order.clone())), [expected, actual].map(sorted));
    let wrong = [("order", order), ("taken", taken)].into_iter().filter(|(_, [a, b])| a != b);
    let tables = wrong.map(|(name, [expected, actual])| {
        format!("`body.{name}` afterwards:\nexpected  {expected:?}\nyours     {actual:?}")
    });
    tables.collect::<Vec<_>>().join("\n\n")
}

/// Every way through the rule is cheap, since an answer may be costly on only one of them.
fn touches_the_ends(advance: Advance) -> Verdict {
    let mut body = long_snake().1;
    // With spare capacity, neither container has a reason of its own to move its cells.
    body.order.reserve(8);
    body.taken.reserve(8);
    let moves = [
        ("follows its tail", Direction::Down, false),
        ("moves to a free cell", Direction::Down, false),
        ("grows", Direction::Right, true),
    ];
    moves.into_iter().try_for_each(|(does, way, grows)| {
        let given = format!("For a snake of 10,000 that {does}");
        let (target, middle) = (body.head().neighbour(way), &raw const body.order[5000]);
        let is_new = !body.taken.contains(&target);
        let work = costs_little(&given, MOST_WORK, "cells", || advance(&mut body, target, grows))?;
        // Shifting a cell is not counted, but it leaves the cell somewhere else in memory.
        require(body.order.get(5001).map(std::ptr::from_ref) == Some(middle), || {
            format!("{given}, it shifted the cells in the middle.")
        })?;
        // Nor is comparing columns and rows by hand, but then the set is not asked for the tail.
        require(grows || !is_new || work.hashes >= 2, || {
            format!("{given}, it went through the set to find the tail.")
        })
    })
}
