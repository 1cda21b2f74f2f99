//! What it costs to ask "is the snake here?"

use lesson_kit::{Cost, Way};
use state_core::{Board, Cell, Direction, Game, work};

use super::mistakes::crashes_by_new_set;
use crate::rules::{self, Crashes};
use crate::{Body, Config, Snake, State};

pub(super) fn all() -> Vec<Cost<Snake>> {
    vec![Cost {
        job: "Would the next move crash?",
        size_is: "snake length",
        work_is: "cells compared or hashed",
        sizes: &[3, 10, 100, 1000, 10_000],
        sample: coiled,
        size_of: |_, state| state.body.order.len(),
        ways: vec![
            Way { name: "rebuilt set", work: |game, state| count(game, state, crashes_by_new_set) },
            Way { name: "list", work: |game, state| count(game, state, crashes_by_list) },
            Way { name: "kept set", work: |game, state| count(game, state, rules::crashes) },
        ],
    }]
}

fn count(game: &Snake, state: &State, crashes: Crashes) -> u64 {
    let Some(head) = state.body.order.front() else { return 0 };
    // Wrapped, so that the wall does not save any way from searching the body.
    let board = game.config.board();
    let target = board.wrap(head.neighbour(state.direction));
    work::count(|| crashes(board, &state.body, target, state.growing > 0)).1.total()
}

/// The crash rule with no set: it walks along the body.
pub fn crashes_by_list(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let solid = body.order.len() - usize::from(!grows);
    !board.contains(target) || body.order.iter().take(solid).any(|&cell| cell == target)
}

/// A snake of `length` cells, folded left and right from the top of the largest board, which it
/// must not fill.
pub fn coiled(length: usize) -> (Snake, State) {
    let side = lesson_kit::MAX_SIDE;
    let game = Snake {
        config: Config { width: side, height: side, ..Config::default() },
        ..Snake::default()
    };
    let path = |place: i32| {
        let (row, along) = (place / side, place % side);
        Cell::new(if row % 2 == 0 { along } else { side - 1 - along }, row)
    };
    let head = length as i32 - 1;
    let leads_to_head = |way: &Direction| path(head - 1).neighbour(*way) == path(head);
    let state = State {
        body: (0..=head).rev().map(path).collect(),
        direction: Direction::ALL.into_iter().find(leads_to_head).unwrap_or(Direction::Right),
        food: Some(Cell::new(0, side - 1)),
        ..game.start()
    };
    (game, state)
}
