//! What the checks of `snake` share.

use lesson_kit::exercise::Kind;
use lesson_kit::{MAX_SIDE, RandomPlay};
use proptest::prelude::*;
use snake::{Body, Config, Snake, Turns, rules};
use state_core::{Board, Cell, Direction};

pub(super) const LIBRARY: &[&str] = &[include_str!("../../../snake/src/rules.rs")];
pub(super) const SHORTCUTS: &[&str] =
    &["snake::rules", "snake::Snake", "snake::lesson", "course_pack"];
pub(super) const RULE: Kind = Kind::Rule { game: "snake::Snake" };

pub(super) const BOARD: Board = Board::new(5, 4);
const LARGEST: Board = Board::new(MAX_SIDE, MAX_SIDE);
pub(super) const ANY_SIZE: &str = "The board and the snake may have any size.";

/// Boards small enough for the snake to meet its tail, and large enough to make sense of.
pub(super) fn random_play() -> RandomPlay<Snake> {
    let turns = prop_oneof![Just(Turns::Queue), Just(Turns::Latest)];
    let games = (4..=6, 3..=5, any::<bool>(), 1..=4u32, turns, 0..4u32, 0..50u64);
    RandomPlay::new(games.prop_map(|(width, height, wrap, growth, turns, fewer, seed)| {
        let config = Config { width, height, wrap, growth, turns, queue_limit: 4 - fewer, seed };
        Snake { config, ..Snake::default() }
    }))
}

/// A set needs about four looks. The rest is room for answers that ask twice.
pub(super) const MOST_WORK: u64 = 12;
pub(super) const COST_SAYS: &str = "A long snake costs no more than a short one.";

/// A snake of 10,000 on a board that just holds it. Its head has a free cell above it, the wall on
/// its left, and its tail below it.
pub(super) fn long_snake() -> (Board, Body) {
    let out = (0..5000).map(|column| Cell::new(column, 1));
    let back = (0..5000).rev().map(|column| Cell::new(column, 2));
    (Board::new(5000, 3), out.chain(back).collect())
}

/// Snakes on the examples' board: straight, curled with the tail beside the head, hooked past their
/// own head, and then into two corners.
pub(super) fn snakes() -> [Body; 6] {
    [
        body(&[[2, 1], [1, 1], [0, 1]]),
        body(&[[1, 2], [2, 2], [2, 1], [1, 1]]),
        body(&[[1, 2], [2, 2], [2, 1], [1, 1], [0, 1]]),
        body(&[[2, 2], [3, 2], [3, 1], [2, 1], [1, 1], [1, 2], [1, 3], [2, 3]]),
        body(&[[0, 0], [1, 0], [2, 0]]),
        body(&[[4, 3], [3, 3]]),
    ]
}

/// Those snakes, and then the ends of what the game allows: one cell, the smallest boards with
/// room, with one free cell and with none, and the far corner of the largest.
pub(super) fn snakes_on_boards() -> Vec<(Board, Body)> {
    let (square, oblong, last) = (Board::new(2, 2), Board::new(3, 2), MAX_SIDE - 1);
    let extremes = [
        (oblong, body(&[[1, 0]])),
        (square, body(&[[1, 1], [0, 1]])),
        (square, body(&[[1, 0], [1, 1], [0, 1]])),
        (square, body(&[[0, 0], [1, 0], [1, 1], [0, 1]])),
        (oblong, body(&[[1, 0], [2, 0], [2, 1], [1, 1], [0, 1]])),
        (oblong, body(&[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]])),
        (LARGEST, body(&[[last, last], [last - 1, last], [last - 2, last]])),
    ];
    snakes().map(|body| (BOARD, body)).into_iter().chain(extremes).collect()
}

/// Every way but back into the neck.
pub(super) fn ways_on(body: &Body) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(|&way| Some(&body.head().neighbour(way)) != body.order.get(1))
}

pub(super) fn body(head_first: &[[i32; 2]]) -> Body {
    head_first.iter().map(|&[column, row]| Cell::new(column, row)).collect()
}

/// The snake on its board, with its cells written below.
pub(super) fn shown(board: Board, body: &Body, food: Option<Cell>) -> String {
    let picture = match board {
        LARGEST => format!("board = {MAX_SIDE} by {MAX_SIDE}, food = {food:?}"),
        _ => rules::draw(board, body, food),
    };
    format!("{picture}\nbody = {:?}", body.order)
}

/// A head that is about to enter a cell.
pub(super) struct Move {
    pub(super) board: Board,
    pub(super) body: Body,
    pub(super) target: Cell,
    pub(super) grows: bool,
}

impl Move {
    pub(super) fn shown(&self) -> String {
        let Self { board, body, target, grows } = self;
        format!("{}, target = {target}, grows = {grows}", shown(*board, body, None))
    }
}
