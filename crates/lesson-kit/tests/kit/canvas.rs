//! What a view has drawn stays on its canvas.

use lesson_kit::view::{Canvas, Shape, palette, point};
use state_core::{Board, Cell};

const BOARD: Board = Board::new(4, 3);

fn sizes_in_the_floor_s_colour(canvas: &Canvas) -> Vec<f32> {
    canvas.marks.iter().filter(|it| it.colour == palette::FLOOR).map(|it| it.size.x).collect()
}

#[test]
fn walls_take_the_place_of_the_floor_and_of_nothing_else() {
    let mut canvas = Canvas::board(BOARD);
    canvas.stamp(Shape::Block, point(1.5, 1.5), 1.0, palette::FLOOR);
    canvas.walls(true);
    canvas.walls(true);
    assert_eq!(sizes_in_the_floor_s_colour(&canvas), [1.0]);
}

#[test]
fn so_do_dots() {
    let mut canvas = Canvas::board(BOARD);
    canvas.marks.clear();
    canvas.stamp(Shape::Disc, point(1.5, 1.5), 1.0, palette::FLOOR);
    canvas.dots(BOARD, [Cell::new(0, 0)], palette::WALL);
    assert_eq!(sizes_in_the_floor_s_colour(&canvas), [1.0]);
}
