use lesson_kit::Lesson;
use lesson_kit::exercise::Proof;
use mastery::Life;
use mastery::rules::{Rules, around, count_neighbours, lives};
use state_core::{Board, Cell, Grid};

use super::{EXERCISE, check, solution, starter};

/// Makes a swap that plays by this function.
macro_rules! by {
    ($function:expr) => {
        |game| Life { rules: Rules { next_generation: $function }, ..game }
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, by!(starter::next_generation), by!(solution::next_generation))
        .breaks("the same upside down", Life::mistakes()[0].swap)
        .breaks("fewer than two neighbours dies", by!(counts_itself))
        .breaks("the first column and the last", by!(|old, _| by_blocks_of_nine(old, false)))
        .breaks("all beyond it is dead", by!(|old, _| by_blocks_of_nine(old, true)))
        .breaks(
            "the first column and the last",
            by!(|old, wrap| wrapping(old, wrap, |it, board| Cell::new(
                it.column % board.width,
                it.row % board.height
            ))),
        )
        .breaks(
            "the first row and the last",
            by!(|old, wrap| wrapping(old, wrap, |it, board| Cell::new(
                board.wrap(it).column,
                it.row
            ))),
        )
        .breaks(
            "does not have to be square",
            by!(|old, wrap| wrapping(old, wrap, |it, board| Board::new(board.width, board.width)
                .wrap(it))),
        )
        .breaks("the four corners", by!(|old, wrap| wrapping(old, wrap, one_side_at_a_time)))
        .breaks(
            "Any other dead cell",
            by!(|old, wrap| ruled_by(old, wrap, |_, count| matches!(count, 2 | 3))),
        )
        .breaks(
            "more than three",
            by!(|old, wrap| ruled_by(old, wrap, |is_alive, count| count == 3
                || (is_alive && count >= 2))),
        )
        .breaks(
            "Any other dead cell",
            by!(|old, wrap| ruled_by(old, wrap, |is_alive, count| lives(is_alive, count)
                || (!is_alive && count > 3))),
        )
        .breaks(
            "two or three neighbours survives",
            by!(|old, wrap| ruled_by(old, wrap, |_, count| count == 3)),
        )
        .breaks_unseen("any size", by!(has_64_columns))
        .showing("2048 by 3")
        .right(by!(by_blocks_of_nine))
        .done();
}

fn block_of_nine(old: &Grid<bool>, cell: Cell, wrap: bool) -> u8 {
    let block = (0..9).map(|place| cell.offset(place % 3 - 1, place / 3 - 1));
    let block = block.map(|cell| if wrap { old.board().wrap(cell) } else { cell });
    block.filter(|&cell| old.get(cell) == Some(true)).count() as u8
}

fn counts_itself(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    Grid::from_fn(old.board(), |it| lives(old.get(it) == Some(true), block_of_nine(old, it, wrap)))
}

fn by_blocks_of_nine(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    let mut new = old.clone();
    for cell in old.board().cells() {
        match block_of_nine(old, cell, wrap) {
            4 => {}
            count => new.set(cell, count == 3),
        }
    }
    new
}

fn ruled_by(old: &Grid<bool>, wrap: bool, lives: fn(bool, u8) -> bool) -> Grid<bool> {
    let counts = count_neighbours(old, wrap);
    Grid::from_fn(old.board(), |it| lives(old.get(it) == Some(true), counts.get(it).unwrap_or(0)))
}

/// The correct rule, with its own way to bring a neighbour back in.
fn wrapping(old: &Grid<bool>, wrap: bool, back_in: fn(Cell, Board) -> Cell) -> Grid<bool> {
    Grid::from_fn(old.board(), |cell| {
        let near = around(old.board(), cell, false)
            .map(|it| if wrap { back_in(it, old.board()) } else { it });
        let count = near.into_iter().filter(|&it| old.get(it) == Some(true)).count();
        lives(old.get(cell) == Some(true), count as u8)
    })
}

fn one_side_at_a_time(cell: Cell, board: Board) -> Cell {
    let wrapped = board.wrap(cell);
    if wrapped.column == cell.column { wrapped } else { Cell::new(wrapped.column, cell.row) }
}

fn has_64_columns(old: &Grid<bool>, wrap: bool) -> Grid<bool> {
    let new = by_blocks_of_nine(old, wrap);
    Grid::from_fn(old.board(), |it| it.column < 64 && new.get(it) == Some(true))
}
