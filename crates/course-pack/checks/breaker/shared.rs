//! What the checks of `breaker` share.

use breaker::{Breaker, Config, State, Velocity};
use lesson_kit::MAX_SIDE;
use lesson_kit::exercise::Kind;
use state_core::{Board, Cell, CellSet, Game};

pub(super) const LIBRARY: &[&str] = &[include_str!("../../../breaker/src/rules.rs")];
pub(super) const SHORTCUTS: &[&str] =
    &["breaker::rules", "breaker::Breaker", "breaker::lesson", "course_pack"];
pub(super) const RULE: Kind = Kind::Rule { game: "breaker::Breaker" };

pub(super) const BOARD: Board = Board::new(7, 6);
const LARGEST: Board = Board::new(MAX_SIDE, MAX_SIDE);
/// The usual board first. The others find a size that was written into the answer.
pub(super) const BOARDS: [Board; 4] = [BOARD, Board::new(4, 4), Board::new(11, 9), LARGEST];
pub(super) const ANY_BOARD: &str = "The board may have any size.";

/// A ball on a board, with its numbers written below.
pub(super) fn shown(
    board: Board,
    ball: Cell,
    velocity: Velocity,
    bricks: &CellSet,
    paddle: Option<i32>,
) -> String {
    if board == LARGEST {
        return format!("bricks = {bricks:?}\nball = {ball}, velocity = {velocity:?}");
    }
    let config = Config { width: board.width, height: board.height, ..Config::default() };
    let game = Breaker { config, ..Breaker::default() };
    let (bricks, out_of_sight) = (bricks.clone(), -2);
    let state = State { ball, bricks, paddle: paddle.unwrap_or(out_of_sight), ..game.start() };
    format!("{}\nball = {ball}, velocity = {velocity:?}", game.picture(&state))
}

/// The six ways that a ball can head.
pub(super) fn velocities() -> impl Iterator<Item = Velocity> {
    [1, -1, 0].into_iter().flat_map(|across| [-1, 1].map(|down| Velocity::new(across, down)))
}

/// `0..count`, from the middle outward, so that the first case shown is away from the edges. Of
/// a long side it keeps only the ends.
pub(super) fn outward(count: i32) -> Vec<i32> {
    let mut all: Vec<i32> =
        (0..count).filter(|&it| count < 20 || it < 3 || it >= count - 3).collect();
    all.sort_by_key(|it| it.abs_diff((count - 1) / 2));
    all
}
