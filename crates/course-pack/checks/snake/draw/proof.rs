use lesson_kit::exercise::Proof;
use snake::Body;
use snake::rules::draw;
use state_core::{Board, Cell};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::draw, solution::draw)
        .breaks("The head's cell", |board, body, food| draw(board, body, food).replace('@', "o"))
        .breaks("ends with a newline", |board, body, food| draw(board, body, food).trim().into())
        .showing("Only a newline")
        .breaks("The food's cell", |board, body, _| draw(board, body, None))
        .breaks("on any board", |_, body, food| draw(Board::new(5, 4), body, food))
        .showing("board = 2 by 2")
        .breaks("With no food", |board, body, food| {
            draw(board, body, food.or(Some(Cell::new(0, 0))))
        })
        .breaks("without a panic", |board, body, food| draw(board, body, Some(food.expect("food"))))
        .showing("food = None")
        .breaks("Every other cell", |board, body, food| draw(board, body, food).replace('.', " "))
        .breaks("Every other cell", fills_the_row_with_food)
        .breaks("other cells show `o`", |board, body, food| {
            draw(board, body, food).replace('o', "0")
        })
        .breaks("a line for each row", |board, body, food| {
            draw(Board::new(board.height, board.width), body, food)
        })
        .breaks("a line for each row", |board, body, food| {
            draw(board, body, food).replace('\n', "")
        })
        .breaks("The food's cell", |board, body, food| {
            draw(board, body, food.map(|it| Cell::new(it.row, it.column)))
        })
        .breaks("on any board", |board, body, food| {
            draw(Board::new(board.width.min(80), board.height), body, food)
        })
        .showing("They first differ in column 80 of row 0")
        .right(by_painting)
        .done();
}

fn by_painting(board: Board, body: &Body, food: Option<Cell>) -> String {
    let mut rows = vec![vec!['.'; board.width as usize]; board.height as usize];
    let mut paint = |cell: Cell, glyph| rows[cell.row as usize][cell.column as usize] = glyph;
    food.into_iter().for_each(|cell| paint(cell, '*'));
    body.order.iter().for_each(|&cell| paint(cell, 'o'));
    paint(body.head(), '@');
    rows.iter().map(|row| String::from_iter(row) + "\n").collect()
}

fn fills_the_row_with_food(board: Board, body: &Body, food: Option<Cell>) -> String {
    let picture = draw(board, body, food);
    let rows = picture
        .lines()
        .map(|row| if row.contains('*') { row.replace('.', "*") } else { row.to_owned() });
    rows.map(|row| row + "\n").collect()
}
