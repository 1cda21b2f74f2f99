//! How the game looks and sounds, and which keys play it. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BACKGROUND, BLUE, GREEN, RED, TEXT};
use lesson_kit::view::{
    Canvas, Colour, Halt, Keycap, Moment, Point, Shape, Sound, Status, View, centre, point,
};
use state_core::Direction::{Down, Left, Right, Up};
use state_core::{Cell, Direction, Step};

use crate::{Decision, Key, Mode, Snake, State, TwoSnakes};

const GIRTH: f32 = 0.74;

pub(crate) fn view() -> View<TwoSnakes> {
    let wasd = [('w', Up), ('a', Left), ('s', Down), ('d', Right)];
    let green = wasd.map(|(letter, way)| (Keycap::Char(letter), Key::Green(way)));
    let blue = Direction::ALL.map(|way| (Keycap::Arrow(way), Key::Blue(way)));
    View::new("Two snakes", "Two players, two queues, and heads that meet.")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_sounds(sounds)
        .with_bindings(green.into_iter().chain(blue))
        .with_labels(
            Direction::ALL
                .into_iter()
                .flat_map(|way| [(Key::Green(way), "green"), (Key::Blue(way), "blue")]),
        )
}

fn draw(&Moment { game, state, .. }: &Moment<TwoSnakes>) -> Canvas {
    let mut canvas = Canvas::grid(game.config.board());
    canvas.walls(true);
    if let Some(food) = state.food {
        draw_apple(&mut canvas, centre(food));
    }
    let players = [(GREEN, Mode::GreenWon), (BLUE, Mode::BlueWon)];
    for (snake, (colour, its_win)) in state.snakes.iter().zip(players) {
        draw_body(&mut canvas, snake, colour);
        draw_head(&mut canvas, snake, colour, [Mode::Playing, its_win].contains(&state.mode));
    }
    canvas
}

fn draw_apple(canvas: &mut Canvas, at: Point) {
    canvas.stamp(Shape::Disc, at + point(0.0, 0.06), 0.72, RED);
    canvas.line(at + point(0.02, -0.28), at + point(0.16, -0.38), 0.14, GREEN);
}

/// From the tail forward, so that each part lies over the one behind it.
fn draw_body(canvas: &mut Canvas, snake: &Snake, colour: Colour) {
    let cells = &snake.body.order;
    for (place, &cell) in cells.iter().enumerate().rev() {
        let colour = colour.mix(BACKGROUND, 0.45 * place as f32 / cells.len() as f32);
        canvas.line(centre(cell), centre(cells[place.saturating_sub(1)]), GIRTH, colour);
    }
}

fn draw_head(canvas: &mut Canvas, snake: &Snake, colour: Colour, is_alive: bool) {
    let Some(&head) = snake.body.order.front() else { return };
    let forward = way(snake.direction);
    canvas.stamp(Shape::Disc, centre(head), 0.94, colour);
    let right = point(-forward.y, forward.x);
    for side in [right, -right] {
        let eye = centre(head) + forward * 0.1 + side * 0.21;
        if is_alive {
            canvas.stamp(Shape::Disc, eye, 0.32, TEXT);
            canvas.stamp(Shape::Disc, eye + forward * 0.05, 0.18, BACKGROUND);
        } else {
            canvas.stamp(Shape::Cross, eye, 0.3, BACKGROUND);
        }
    }
}

fn way(direction: Direction) -> Point {
    let from = Cell::new(0, 0);
    centre(from.neighbour(direction)) - centre(from)
}

fn ghost(_: &Moment<TwoSnakes>, decision: &Decision, canvas: &mut Canvas) {
    let (moves, crashes) = match *decision {
        Decision::Rest => return,
        Decision::Advance(moves) => (moves, [false; 2]),
        Decision::Crash(moves, crashes) => (moves, crashes),
    };
    for (its_move, crashes) in moves.into_iter().zip(crashes) {
        // A crash into the wall is marked where it can still be seen whole.
        let (Point { x, y }, room) = (centre(its_move.target), point(0.45, 0.45));
        let (least, most) = (canvas.top_left + room, canvas.bottom_right - room);
        let at = point(x.clamp(least.x, most.x), y.clamp(least.y, most.y));
        let (shape, colour) = if crashes { (Shape::Cross, RED) } else { (Shape::Frame, AMBER) };
        canvas.stamp(shape, at, 0.9, colour);
    }
}

fn status(_: &TwoSnakes, State { snakes: [green, blue], mode, .. }: &State) -> Status {
    let halt = match mode {
        Mode::Playing => None,
        Mode::GreenWon => Some(Halt::Won("Green wins.".to_owned())),
        Mode::BlueWon => Some(Halt::Won("Blue wins.".to_owned())),
        Mode::Drawn => Some(Halt::Drawn),
    };
    Status { score: format!("Green {}    Blue {}", green.score, blue.score), halt }
}

fn sounds(_: &TwoSnakes, Step { before, decision, after, .. }: &Step<TwoSnakes>) -> Vec<Sound> {
    match decision {
        Decision::Crash(..) => vec![Sound::Boom],
        _ if after.food != before.food => vec![Sound::Coin],
        _ => vec![],
    }
}
