use lesson_kit::exercise::Proof;
use proptest::collection::vec;
use proptest::prelude::*;
use state_core::paddle::moved_paddle;
use state_core::{Verdict, require};

use super::solution::{stays_on_the_board, walks};
use super::{Answer, EXERCISE, check, starter};

type Moved = fn(i32, i32, i32) -> i32;

fn proof() -> Proof<Answer> {
    let starter = (starter::walks as _, starter::stays_on_the_board as _);
    Proof::new(&EXERCISE, check, starter, (walks, stays_on_the_board))
}

#[test]
fn strategies_are_judged_soundly() {
    let drawing = |strategy| -> Answer { (strategy, stays_on_the_board) };
    proof()
        .breaks("every width", drawing(|| (2..20, vec(-1..=1, 50)).boxed()))
        .showing("has a width of 20")
        .breaks("every width", drawing(|| (3..=20, vec(-1..=1, 50)).boxed()))
        .breaks("every width", drawing(|| (1..=20, vec(-1..=1, 50)).boxed()))
        .breaks("every width", drawing(|| (Just(10), vec(-1..=1, 50)).boxed()))
        .breaks("steps of -1, 0 and 1", drawing(|| (2..=20, vec(-3..3, 9)).boxed()))
        .showing("It made a step of")
        .breaks("steps of -1, 0 and 1", drawing(|| (2..=20, vec(-1..1, 9)).boxed()))
        .breaks(
            "steps of -1, 0 and 1",
            drawing(|| (2..=20, vec(prop_oneof![Just(-1), Just(1)], 9)).boxed()),
        )
        .breaks("strategy reaches a bug", drawing(|| (2..=20, vec(-1..=1, 0..2)).boxed()))
        .right(drawing(marches))
        .right(drawing(|| (2..=20, vec(prop_oneof![Just(-1), Just(0), Just(1)], 300)).boxed()))
        .right(drawing(|| (2..=10, vec(-1..=1, 0..40)).boxed()))
        .right(drawing(|| (2..21, vec(-1..2, 0..8)).boxed()))
        .done();
}

#[test]
fn properties_are_judged_soundly() {
    proof()
        .breaks("takes the walk", (walks, |_, _, _| Ok(())))
        .breaks("passes the right version", (walks, |_, _, _| Err("no".to_owned())))
        .breaks("and then comes back", (walks, ends_on_the_board))
        .breaks("and then comes back", (marches, ends_on_the_board))
        .breaks(
            "takes the walk",
            (walks, |_, width, steps| stays_on_the_board(moved_paddle, width, steps)),
        )
        .breaks(
            "takes the walk",
            (walks, |moved, width, steps| within(0, width, walk(moved, width / 2, width, steps))),
        )
        .breaks("takes the walk", (walks, never_leaves_the_start))
        .breaks(
            "at the left end",
            (walks, |moved, width, steps| within(-1, width, path(moved, width, steps))),
        )
        .breaks(
            "at the right end",
            (walks, |moved, width, steps| within(0, width + 1, path(moved, width, steps))),
        )
        .breaks(
            "passes the right version",
            (walks, |moved, width, steps| within(1, width, path(moved, width, steps))),
        )
        .breaks("at the right end", (walks, tests_before_each_step))
        .breaks(
            "says what happened",
            (walks, |moved, width, steps| {
                stays_on_the_board(moved, width, steps).map_err(|_| String::new())
            }),
        )
        .breaks(
            "at the right end",
            (walks, |moved, width, steps| {
                within(0, width, path(moved, width, steps).into_iter().take(60))
            }),
        )
        .right((marches, |moved, width, steps| within(0, width, path(moved, width, steps))))
        .breaks("jumps far off", (walks, tests_only_the_next_columns))
        .done();
}

fn marches() -> BoxedStrategy<(i32, Vec<i32>)> {
    (2..=20, -1..=1).prop_map(|(width, step)| (width, vec![step; width as usize])).boxed()
}

/// The column after each step.
fn walk(moved: Moved, mut paddle: i32, width: i32, steps: &[i32]) -> Vec<i32> {
    let take = |&step| {
        paddle = moved(paddle, step, width);
        paddle
    };
    steps.iter().map(take).collect()
}

fn path(moved: Moved, width: i32, steps: &[i32]) -> Vec<i32> {
    walk(moved, (width - 1) / 2, width, steps)
}

fn within(first: i32, end: i32, columns: impl IntoIterator<Item = i32>) -> Verdict {
    columns.into_iter().try_for_each(|it| require(first <= it && it < end, || format!("at {it}")))
}

fn ends_on_the_board(moved: Moved, width: i32, steps: &[i32]) -> Verdict {
    within(0, width, path(moved, width, steps).pop())
}

fn never_leaves_the_start(moved: Moved, width: i32, steps: &[i32]) -> Verdict {
    within(0, width, steps.iter().map(|&step| moved((width - 1) / 2, step, width)))
}

fn tests_before_each_step(moved: Moved, width: i32, steps: &[i32]) -> Verdict {
    within(0, width, path(moved, width, steps).into_iter().rev().skip(1))
}

fn tests_only_the_next_columns(moved: Moved, width: i32, steps: &[i32]) -> Verdict {
    within(0, width, path(moved, width, steps).into_iter().filter(|&it| it == -1 || it == width))
}
