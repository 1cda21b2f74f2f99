//! Each step of the game, as a plain function.

use std::collections::VecDeque;

use state_core::{Board, Cell, Direction};

use crate::{Body, Mode, Move, Snake, State};

/// The board as text: `G` and `B` are the heads, `g` and `b` the rest, and `*` is the food.
pub fn draw(board: Board, State { snakes: [green, blue], food, .. }: &State) -> String {
    board.draw(|cell| match cell {
        _ if green.body.order.front() == Some(&cell) => 'G',
        _ if blue.body.order.front() == Some(&cell) => 'B',
        _ if green.body.taken.contains(&cell) => 'g',
        _ if blue.body.taken.contains(&cell) => 'b',
        _ if *food == Some(cell) => '*',
        _ => '.',
    })
}

/// Moves the snake: it gains a head at `target`, and loses its tail unless it `grows`.
pub fn advance(body: &mut Body, target: Cell, grows: bool) {
    // The tail goes first. The head may be taking its cell, which must end up in the set.
    if !grows && let Some(tail) = body.order.pop_back() {
        body.taken.remove(&tail);
    }
    body.order.push_front(target);
    body.taken.insert(target);
}

/// Where a snake would go, if nothing were in its way.
pub fn plan(snake: &Snake, turn: Option<Direction>, food: Option<Cell>) -> Move {
    let heading = turn.unwrap_or(snake.direction);
    let target = snake.body.head().neighbour(heading);
    let eats = food == Some(target);
    Move { heading, target, eats, grows: eats || snake.growing > 0 }
}

/// Which snakes crash. Both are judged by the same past, so neither moves first.
pub fn crashes(board: Board, snakes: &[Snake; 2], moves: [Move; 2]) -> [bool; 2] {
    let stays_solid = |cell: Cell, player: usize| {
        let tail_makes_way = cell == snakes[player].body.tail() && !moves[player].grows;
        snakes[player].body.taken.contains(&cell) && !tail_makes_way
    };
    let heads_meet = moves[0].target == moves[1].target;
    moves.map(|Move { target, .. }| {
        heads_meet || !board.contains(target) || stays_solid(target, 0) || stays_solid(target, 1)
    })
}

/// How the game ends, given who has lost.
pub fn ending(has_lost: [bool; 2]) -> Mode {
    match has_lost {
        [false, true] => Mode::GreenWon,
        [true, false] => Mode::BlueWon,
        _ => Mode::Drawn,
    }
}

/// Takes wishes from the front until one is a real turn, so that a useless key costs no tick.
pub fn next_turn(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    while let Some(wish) = queue.pop_front() {
        if wish != moving && wish != moving.opposite() {
            return Some(wish);
        }
    }
    None
}
