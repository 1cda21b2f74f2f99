//! `breaker/trail`

use std::collections::VecDeque;

use breaker::lesson::{cells_written_by, random_play};
use breaker::{Breaker, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, costs_little};
use state_core::{Cell, Verdict, require};

use crate::checks::breaker::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/trail",
    title: "Keep a trail in a deque",
    hints: &[
        "The newest cell goes in at one end, and the oldest comes out at the other.",
        "`push_front` and `pop_back` each take one step. Does a cell come out on every tick?",
        "Push `cell` at the front. Then, if `trail.len()` is over `length`, pop the back.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Remember = fn(&mut VecDeque<Cell>, Cell, usize);

const LONGEST: usize = 20_000;
const CALLS: i32 = 100_000;

struct Case {
    trail: VecDeque<Cell>,
    cell: Cell,
    length: usize,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Breaker>) {
    let remember = swap(Breaker::default()).rules.remember;
    let ask = |rule: Remember, it: &Case| {
        let mut trail = it.trail.clone();
        rule(&mut trail, it.cell, it.length);
        trail
    };
    let given = |Case { trail, cell, length }: &Case| {
        format!("trail = {trail:?}, cell = {cell}, length = {length}")
    };
    let mut quiz = check.quiz(cases(), [rules::remember, remember], ask, given);
    let is_new = |it: &Case| !it.trail.contains(&it.cell);
    let has_room = |it: &Case| is_new(it) && it.trail.len() < it.length;
    let size = |_: &Case, trail: &VecDeque<Cell>| trail.len();

    let hint = "Add the cell. Nothing leaves until the trail is over `length`: it may have exactly \
                that many.";
    quiz.claim_about("A trail with room grows by one cell.", hint, has_room, size);
    let hint = "One cell is added and one is removed. Take the limit from `length`.";
    quiz.claim_about("A full trail keeps `length` cells.", hint, is_new, size);
    let hint = "The trail is newest first, so `cell` goes in at the front.";
    quiz.claim_about("The newest cell comes first.", hint, has_room, |_, trail| {
        trail.front().copied()
    });
    let hint = "The cells that were there only move back one place.";
    quiz.claim("The older cells keep their order.", hint, has_room);
    let hint = "A full trail takes the new cell too. The cell to remove is the oldest, at the \
                back.";
    quiz.claim("A full trail forgets its oldest cell, and no other.", hint, is_new);
    let hint = "The trail has a cell for each tick, even if the ball has been there before.";
    quiz.claim("A cell that is in the trail already is added again.", hint, |_| true);

    let hint = "Shifting the cells along, copying them or looking through them costs a step for \
                each. A deque can change at either end without moving the rest.";
    let says = "A long trail costs no more than a short one.";
    check.example(says, hint, || {
        touches_the_ends(remember, "a full trail", 10_000)?;
        touches_the_ends(remember, "a trail with room", LONGEST)
    });
    let case = |cells| Case { trail: laid(cells), cell: Cell::new(0, 0), length: LONGEST };
    let longest = vec![case(300), case(LONGEST as i32)];
    let mut quiz = check.quiz(longest, [rules::remember, remember], ask, given);
    quiz.claim("`length` may be as large as 20,000.", "Take the limit from `length`.", |_| true);
    // Nothing can count a loop that only reads columns and rows, but it does not end so many calls.
    let notes = check.clone();
    check.huge_example(says, hint, || {
        notes.begin_case(|| format!("{CALLS} calls on a full trail of {LONGEST} cells"));
        let mut trail = laid(LONGEST as i32);
        (1..=CALLS).for_each(|row| remember(&mut trail, Cell::new(0, row), LONGEST));
        Ok(())
    });
    check.games("Is the trail the ball's last cells, newest first?", &random_play(), swap);
}

/// Trails from empty to full, each gaining a new cell, its newest again, and its oldest again.
fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for length in [3, 1, 2, 6, 9] {
        for cells in 0..=length as i32 {
            let trail = laid(cells);
            let next =
                [Some(Cell::new(cells + 1, 0)), trail.front().copied(), trail.back().copied()];
            all.extend(next.into_iter().flatten().map(|cell| Case {
                trail: trail.clone(),
                cell,
                length,
            }));
        }
    }
    all
}

/// The trail of a ball that has gone this many cells to the right.
fn laid(cells: i32) -> VecDeque<Cell> {
    (1..=cells).rev().map(|column| Cell::new(column, 0)).collect()
}

fn touches_the_ends(remember: Remember, kind: &str, length: usize) -> Verdict {
    let (mut trail, given) = (laid(10_000), format!("For {kind}, of 10,000 cells"));
    // The ball moves, waits, and moves again.
    [0, 0, -1].into_iter().try_for_each(|column| {
        let mut cost = Ok(());
        let moved = cells_written_by(&mut trail, |trail| {
            let job = || remember(trail, Cell::new(column, 0), length);
            cost = costs_little(&given, 8, "cells", job).map(drop);
        });
        require(moved <= 2, || format!("{given}, it wrote or moved {moved}; 1 is enough."))?;
        cost
    })
}
