//! How Snake looks and sounds. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BACKGROUND, DEEP_GREEN, DIM, GREEN, RED, TEXT, WALL};
use lesson_kit::view::{
    Canvas, Colour, Halt, MOST_SHAPES, Moment, Point, Shape, Sound, Status, View, centre, point,
};
use state_core::{Cell, Direction, Step};

use crate::{Decision, Mode, Snake, State};

const GIRTH: f32 = 0.74;

pub(crate) fn view() -> View<Snake> {
    View::new("Snake", "A deque and a set with the same cells, and a queue for quick keys.")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_sounds(sounds)
        .with_best_score(|state| state.score)
        .with_labels(Direction::ALL.map(|way| (way, "steer")))
}

fn draw(&Moment { game, state, .. }: &Moment<Snake>) -> Canvas {
    let mut canvas = Canvas::grid(game.config.board());
    if !game.config.wrap {
        canvas.walls(true);
    }
    if let Some(food) = state.food {
        draw_apple(&mut canvas, centre(food));
    }
    let (front, back) = if state.mode == Mode::Over { (DIM, WALL) } else { (GREEN, DEEP_GREEN) };
    if state.body.order.len() > MOST_SHAPES || canvas.has_tiny_cells() {
        canvas.dots(game.config.board(), state.body.order.iter().copied(), front);
    } else {
        draw_body(&mut canvas, state, front, back);
    }
    if let Some(&head) = state.body.order.front() {
        canvas.make_room_for(head);
        draw_head(&mut canvas, head, state, front);
    }
    canvas
}

fn draw_apple(canvas: &mut Canvas, at: Point) {
    let size = canvas.visible_size();
    canvas.stamp(Shape::Disc, at + point(0.0, 0.06) * size, 0.72 * size, RED);
    canvas.line(at + point(0.02, -0.28) * size, at + point(0.16, -0.38) * size, 0.14 * size, GREEN);
}

/// From the tail forward, so that each part lies over the one behind it.
fn draw_body(canvas: &mut Canvas, state: &State, front: Colour, back: Colour) {
    let cells = &state.body.order;
    for (place, &cell) in cells.iter().enumerate().rev() {
        let colour = front.mix(back, place as f32 / cells.len() as f32);
        let (here, ahead) = (centre(cell), centre(cells[place.saturating_sub(1)]));
        // Cells on either side of a wrap are not joined.
        canvas.line(here, if here.distance(ahead) > 1.0 { here } else { ahead }, GIRTH, colour);
    }
}

fn draw_head(canvas: &mut Canvas, head: Cell, state: &State, colour: Colour) {
    let size = canvas.visible_size();
    let forward = way(state.direction) * size;
    canvas.stamp(Shape::Disc, centre(head), 0.94 * size, colour);
    let right = point(-forward.y, forward.x);
    for side in [right, -right] {
        let eye = centre(head) + forward * 0.1 + side * 0.21;
        if state.mode == Mode::Over {
            canvas.stamp(Shape::Cross, eye, 0.3 * size, BACKGROUND);
        } else {
            canvas.stamp(Shape::Disc, eye, 0.32 * size, TEXT);
            canvas.stamp(Shape::Disc, eye + forward * 0.05, 0.18 * size, BACKGROUND);
        }
    }
}

fn way(direction: Direction) -> Point {
    let from = Cell::new(0, 0);
    centre(from.neighbour(direction)) - centre(from)
}

fn ghost(_: &Moment<Snake>, decision: &Decision, canvas: &mut Canvas) {
    let size = canvas.visible_size();
    match *decision {
        Decision::Rest => {}
        Decision::Move { target, .. } => {
            canvas.stamp(Shape::Frame, centre(target), 0.94 * size, AMBER);
        }
        Decision::Crash { target, .. } => {
            // A crash into the wall is marked where it can still be seen whole.
            let (Point { x, y }, room) = (centre(target), point(0.35, 0.35) * size);
            let (least, most) = (canvas.top_left + room, canvas.bottom_right - room);
            let at = point(x.max(least.x).min(most.x), y.max(least.y).min(most.y));
            canvas.stamp(Shape::Disc, at, 0.7 * size, BACKGROUND);
            canvas.stamp(Shape::Cross, at, 0.56 * size, RED);
        }
    }
}

fn status(_: &Snake, state: &State) -> Status {
    let halt = match state.mode {
        Mode::Playing => None,
        Mode::Over => Some(Halt::Lost("Game over.".to_owned())),
        Mode::Won => Some(Halt::Won("You filled the board!".to_owned())),
    };
    Status { score: format!("Score {}", state.score), halt }
}

fn sounds(_: &Snake, step: &Step<Snake>) -> Vec<Sound> {
    match step.decision {
        Decision::Move { .. } if step.after.mode == Mode::Won => vec![Sound::Win],
        Decision::Move { eats: true, .. } => vec![Sound::Coin],
        Decision::Crash { .. } => vec![Sound::Hit, Sound::Lose],
        _ => vec![],
    }
}
