//! How the paddle game looks. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BLUE, DIM, TEXT};
use lesson_kit::view::{Canvas, Moment, Shape, Status, View, centre, point};
use state_core::{Board, Cell};

use crate::{Paddle, Slide, State};

/// On a longer row the columns' numbers would be too small to read.
const LONGEST_NUMBERED_ROW: i32 = 40;

pub(crate) fn view() -> View<Paddle> {
    View::new("Paddle", "Two sources of change: a key only wishes, and the tick acts.")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
}

fn draw(&Moment { game, state, .. }: &Moment<Paddle>) -> Canvas {
    let width = game.config.width;
    let mut canvas = Canvas::grid(Board::new(width, 1));
    canvas.walls(true);
    // Room for the numbers, and for a paddle that a wrong rule has sent through a wall.
    let size = canvas.visible_size();
    canvas.top_left = canvas.top_left - point(size, 0.0);
    canvas.bottom_right = canvas.bottom_right + point(size, 0.7);
    if width <= LONGEST_NUMBERED_ROW {
        for column in 0..width {
            let colour = if column == state.paddle { TEXT } else { DIM.with_alpha(0.6) };
            let below = point(column as f32 + 0.5, canvas.bottom_right.y - 0.35);
            canvas.label(column.to_string(), below, 0.4, colour);
        }
    }

    let middle = centre(Cell::new(state.paddle, 0));
    // An end that sticks out past the wall is left off.
    let left = point((middle.x - 1.15).max(middle.x.min(0.35)), middle.y);
    let right = point((middle.x + 1.15).min(middle.x.max(width as f32 - 0.35)), middle.y);
    canvas.line(left, right, 0.5 * size, BLUE);
    canvas.stamp(Shape::Disc, middle, 0.28 * size, TEXT);
    canvas
}

fn ghost(_: &Moment<Paddle>, slide: &Slide, canvas: &mut Canvas) {
    let size = 0.9 * canvas.visible_size();
    canvas.stamp(Shape::Frame, centre(Cell::new(slide.to, 0)), size, AMBER);
}

fn status(_: &Paddle, state: &State) -> Status {
    Status { score: format!("Column {}", state.paddle), halt: None }
}
