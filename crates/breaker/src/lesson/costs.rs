//! What it costs to ask "is there a brick here?", and to add to the front of the trail.

use std::collections::VecDeque;
use std::ptr;

use lesson_kit::{Cost, Way};
use state_core::{Board, Cell, CellSet, Game, work};

use crate::{Breaker, Config, State, rules};

pub(super) fn all() -> Vec<Cost<Breaker>> {
    vec![
        Cost {
            job: "Is there a brick where the ball is heading?",
            size_is: "bricks",
            work_is: "cells compared or hashed",
            sizes: &[4, 10, 100, 1000, 10_000],
            sample: walled,
            size_of: |_, state| state.bricks.len(),
            ways: vec![
                Way { name: "rebuilt set", work: |_, state| ask_a_new_set(state) },
                Way { name: "list", work: |_, state| ask_a_list(state) },
                Way { name: "kept set", work: |_, state| ask_the_kept_set(state) },
            ],
        },
        Cost {
            job: "Put the ball's cell at the front of the trail.",
            size_is: "trail length",
            work_is: "cells written or moved",
            sizes: &[6, 10, 100, 1000, 10_000],
            sample: long_trail,
            size_of: |_, state| state.trail.len(),
            ways: vec![
                Way { name: "Vec", work: |_, state| insert_in_a_vec(state) },
                Way { name: "VecDeque", work: |_, state| push_on_a_deque(state) },
            ],
        },
    ]
}

fn ask_a_new_set(state: &State) -> u64 {
    let (list, target) = (brick_list(state), state.ball + state.velocity);
    work::count(|| list.into_iter().collect::<CellSet>().contains(&target)).1.total()
}

fn ask_a_list(state: &State) -> u64 {
    let (list, target) = (brick_list(state), state.ball + state.velocity);
    work::count(|| list.contains(&target)).1.total()
}

fn ask_the_kept_set(state: &State) -> u64 {
    work::count(|| state.bricks.contains(&(state.ball + state.velocity))).1.total()
}

fn brick_list(state: &State) -> Vec<Cell> {
    let mut list: Vec<Cell> = state.bricks.iter().copied().collect();
    list.sort_unstable();
    list
}

// Both containers are given room first, as they have once a game has started.

fn insert_in_a_vec(state: &State) -> u64 {
    let mut trail: Vec<Cell> = state.trail.iter().copied().collect();
    trail.reserve(1);
    let before = addresses(&trail);
    trail.insert(0, state.ball);
    written_or_moved(&before, &addresses(&trail))
}

fn push_on_a_deque(state: &State) -> u64 {
    cells_written_by(&mut state.trail.clone(), |it| rules::remember(it, state.ball, usize::MAX))
}

/// How many cells `add_one` writes or moves as it puts a new one at the front.
pub fn cells_written_by(
    trail: &mut VecDeque<Cell>,
    add_one: impl FnOnce(&mut VecDeque<Cell>),
) -> u64 {
    trail.reserve(1);
    let before = addresses(&*trail);
    add_one(trail);
    written_or_moved(&before, &addresses(&*trail))
}

/// Moving a value runs no code that could count it, but its address changes.
fn addresses<'a>(trail: impl IntoIterator<Item = &'a Cell>) -> Vec<usize> {
    trail.into_iter().map(|cell| ptr::from_ref(cell).addr()).collect()
}

/// Every cell but the old ones that stayed where they were in memory.
fn written_or_moved(before: &[usize], after: &[usize]) -> u64 {
    let stayed = before.iter().zip(after.iter().skip(1)).filter(|(old, new)| old == new).count();
    (after.len() - stayed) as u64
}

/// A new game with this many bricks (1 to 20,000) along the top of a board of 200 by 200.
pub fn walled(bricks: usize) -> (Breaker, State) {
    let (width, height) = (200, 200);
    let bricks = Board::new(width, height).cells().take(bricks).collect();
    let config = Config { width, height, bricks, ..Config::default() };
    let game = Breaker { config, ..Breaker::default() };
    let state = game.start();
    (game, state)
}

/// A trail far longer than the game allows, to show what it would cost in each container.
fn long_trail(length: usize) -> (Breaker, State) {
    let game = Breaker::default();
    let start = game.start();
    let trail = VecDeque::from(vec![start.ball; length]);
    (game, State { trail, ..start })
}
