//! The game's rules. Each depends only on its arguments. Those with a `&mut` argument change that
//! value, and the others are pure functions.

use std::collections::VecDeque;

use state_core::{Board, Cell, Direction};

use crate::{Body, Config, Decision, State};

/// The board as text: `@` is the head, `o` the rest of the snake, `*` the food and `.` nothing.
pub fn draw(board: Board, body: &Body, food: Option<Cell>) -> String {
    board.draw(|cell| {
        if body.order.front() == Some(&cell) {
            '@'
        } else if body.taken.contains(&cell) {
            'o'
        } else if food == Some(cell) {
            '*'
        } else {
            '.'
        }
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

/// Whether moving the head to `target` ends the game.
pub fn crashes(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let tail_makes_way = target == body.tail() && !grows;
    !board.contains(target) || (body.taken.contains(&target) && !tail_makes_way)
}

/// The type of [`crashes`].
pub type Crashes = fn(Board, &Body, Cell, bool) -> bool;

/// What happens if the snake moves towards `heading`: where would the head go, and what is there?
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    let ahead = state.body.head().neighbour(heading);
    let target = if config.wrap { config.board().wrap(ahead) } else { ahead };
    let eats = state.food == Some(target);
    let grows = eats || state.growing > 0;

    if crashes(config.board(), &state.body, target, grows) {
        Decision::Crash { heading, target }
    } else {
        Decision::Move { heading, target, eats }
    }
}

/// Stores a press behind the others, unless `limit` are waiting already.
pub fn queue_turn(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    if queue.len() < limit {
        queue.push_back(key);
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

/// When only one wish is kept: whether `key` may take the place of the one that is waiting.
pub fn may_replace(_waiting: Option<Direction>, key: Direction, moving: Direction) -> bool {
    // What is waiting has not happened, so it says nothing about where the neck is.
    key != moving.opposite()
}

/// The way the snake goes this tick. Whatever was wished, it never goes straight back.
pub fn heading(moving: Direction, wish: Option<Direction>) -> Direction {
    wish.filter(|&wish| wish != moving.opposite()).unwrap_or(moving)
}

// `course new --from` leaves out the rest of this file.
pub use crate::rulebook::Rules;
